"""Judges a system's answers. Each judge names the kind of mistake, or gives "" for a right answer."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from benchmarks.cases.case import Case, is_at
from benchmarks.systems import System

STRAY_WORDS = 4  # Without a cap, one mention of the whole line would score full recall.


class Outcome(NamedTuple):
    case: Case
    mistake: str
    wanted: str
    got: str

    @property
    def measure(self) -> str:
        task, is_positive = self.case.task, bool(self.case.expect)
        return _MEASURES[task][is_positive] if task in _MEASURES else f"right {task}"

    def __str__(self) -> str:
        kind = f" [{self.case.kind}]" if self.case.kind else ""
        return f"{self.case.place}{kind}: {self.case.words}\n    wanted {self.wanted}, got {self.got}"


_MEASURES = {
    "spans": ("false alarms", "recall"),
    "due": ("right fallback", "right due"),
    "guard": ("false bookings", "false refusals"),
}


def score(system: System, cases: Iterable[Case]) -> list[Outcome]:
    """One outcome for each case that the system can attempt, or for each of its labelled spans."""
    outcomes: list[Outcome] = []
    for case in cases:
        if answer := system.answers.get(case.task):
            try:
                got = answer(case)
            except Exception as error:  # One crash should not hide the other figures.
                count = max(len(case.expect), 1) if case.task == "spans" else 1
                outcomes += [Outcome(case, "raised", "an answer", repr(error))] * count
            else:
                outcomes += _JUDGES[case.task](case, got)
    return outcomes


def _spans(case: Case, found: list[tuple[int, int]]) -> Iterator[Outcome]:
    got = str([case.text[start:end] for start, end in found])
    if not case.expect:
        yield Outcome(case, "found a time" if found else "", "nothing", got)
    stray = [word.span() for word in re.finditer(r"\S+", case.text) if not _overlapping(word.span(), case.expect)]
    for span in case.expect:
        mentions = _overlapping(span, found)
        is_tight = any(len(_overlapping(mention, stray)) <= STRAY_WORDS for mention in mentions)
        mistake = "" if is_tight else "too wide" if mentions else "not found"
        yield Outcome(case, mistake, repr(case.text[slice(*span)]), got)


def _overlapping(span: tuple[int, int], others: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(start, end) for start, end in others if start < span[1] and span[0] < end]


def _due(case: Case, moments: list[str]) -> Iterator[Outcome]:
    if not (case.expect and moments):
        mistake = "fell back" if case.expect else "dated it" if moments else ""
    elif any(is_at(moment, expected) for moment in moments for expected in case.expect):
        mistake = ""
    else:
        is_same_day = any(moments[0][:10] in expected or "-" not in expected for expected in case.expect)
        mistake = "wrong clock" if is_same_day else "wrong day"
    yield Outcome(case, mistake, " or ".join(case.expect) or "fallback", " or ".join(moments) or "fallback")


def _guard(case: Case, verdict: tuple[bool, str]) -> Iterator[Outcome]:
    (booked, why), words = verdict, ("refused", "booked")
    yield Outcome(case, "" if booked == case.expect else why, words[case.expect], words[booked])


def _channel(case: Case, channel: str) -> Iterator[Outcome]:
    yield Outcome(case, "" if channel == case.expect else f"{channel} for {case.expect}", case.expect, channel)


def _entity(case: Case, notes: tuple[Any, Any]) -> Iterator[Outcome]:
    mistake = "wrong value" if notes[0] != case.expect[0] else "wrong read-back" if notes[1] != case.expect[1] else ""
    yield Outcome(case, mistake, str(case.expect), str(notes))


def _calls(case: Case, result: tuple[list[tuple[str, str]], int]) -> Iterator[Outcome]:
    got, wanted = sorted(result[0]), sorted(case.expect[0])
    if [channel for channel, _ in got] != [channel for channel, _ in wanted]:
        mistake = "wrong follow-ups"
    elif not all(is_at(moment, expected) for (_, moment), (_, expected) in zip(got, wanted, strict=True)):
        mistake = "wrong time"
    else:
        mistake = "" if result[1] == case.expect[1] else "wrong findings"
    yield Outcome(case, mistake, str(case.expect), str(result))


_JUDGES: dict[str, Callable[[Case, Any], Iterator[Outcome]]] = {
    "spans": _spans,
    "due": _due,
    "guard": _guard,
    "channel": _channel,
    "entity": _entity,
    "calls": _calls,
}
