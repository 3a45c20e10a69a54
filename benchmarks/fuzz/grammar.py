"""Any line gives sound mentions, and a due time that is not past and that the guard lets through."""

from itertools import pairwise

from benchmarks import cases
from benchmarks.cases.case import DEFAULT_NOW
from benchmarks.systems import LINE
from timewords import Call, due_at, find, resolve


def seeds() -> list[str]:
    return cases.texts(cases.load())


def check(text: str) -> None:
    mentions = find(text)
    assert all(text[one.start : one.end] == one.text != "" for one in mentions), "a mention does not slice the text"
    assert all(one.end <= following.start for one, following in pairwise(mentions)), "mentions overlap"
    spaced = find(text.replace(" ", "  "))
    assert [one.readings for one in spaced] == [one.readings for one in mentions], "extra spaces change a reading"
    windows = [window for one in mentions for window in resolve(one, now=DEFAULT_NOW, line=LINE)]
    assert all(window.start <= window.end for window in windows), "a window ends before it starts"
    due = due_at(text, now=DEFAULT_NOW, line=LINE)
    assert due.at >= DEFAULT_NOW, f"the due time {due.at} is past"
    if not due.fallback:
        call = Call(LINE, started_at=DEFAULT_NOW)
        call.caller(text)
        assert call.check(due.at).booked, f"the guard refuses the due time {due.at}"
