"""Whatever `when` a model passes, only the caller's time is booked."""

from benchmarks import cases
from benchmarks.cases.case import DEFAULT_NOW, stamp
from benchmarks.systems import LINE
from timewords import Call

_LONGEST_MESSAGE = 1_000


def seeds() -> list[str]:
    return sorted({case.text for case in cases.load() if case.task in ("guard", "due")})


def check(when: str) -> None:
    call = Call(LINE, started_at=DEFAULT_NOW)
    assert not call.check(when).booked, "booked though the caller said nothing"
    call.caller("call me tomorrow at 5 pm")
    before = call.to_json()
    checked = call.check(when)
    assert call.to_json() == before, "check changed the call"
    verdict = call.record_event(when)
    assert verdict.booked == checked.booked, "check and record_event disagree"
    booked = [stamp(one.due_at) for one in call.follow_ups]
    assert booked == (["2026-09-17T17:00"] if verdict.booked else []), f"the follow-ups are at {booked}"
    assert verdict.booked or verdict.message.startswith("NOT recorded"), "a refusal does not say so first"
    assert len(verdict.message) <= _LONGEST_MESSAGE, "the message is too long"
    assert verdict.read_back is None, "a caller who gave a time is asked again"
