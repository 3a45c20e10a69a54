"""What the scorer asks of a system, and how timewords answers."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from benchmarks.cases.case import ZONE, Case, stamp
from timewords import Call, Lexicon, Line, due_at, find, follow_up_channel

LINE = Line(ZONE.key)
NAME = "timewords"


class System(NamedTuple):
    """For each task that it can do, a function from a case to an answer shaped like the case's `expect`."""

    name: str
    answers: Mapping[str, Callable[[Case], Any]]


def timewords(lexicon: Lexicon | None = None) -> System:
    def replay(case: Case) -> Call:
        call = Call(LINE, started_at=case.now, lexicon=lexicon)
        for speaker, text in case.turns:
            getattr(call, "schedule_follow_up" if speaker == "tool" else speaker)(text)
        return call

    def spans(case: Case) -> list[tuple[int, int]]:
        return [(mention.start, mention.end) for mention in find(case.text, lexicon=lexicon)]

    def due(case: Case) -> list[str]:
        found = due_at(case.text, now=case.now, line=LINE, lexicon=lexicon)
        return [] if found.fallback else [stamp(found.at)]

    def guard(case: Case) -> tuple[bool, str]:
        verdict = replay(case).record_event(case.text)
        return verdict.booked, str(verdict.reason or verdict.code)

    def channel(case: Case) -> str:
        return follow_up_channel(case.text, lexicon=lexicon).value

    def entity(case: Case) -> object:
        notes = replay(case).notes
        heard = [(note.entity, note.value) for note in notes if note.kind == "entity_heard"]
        return heard, [note.confirmed for note in notes if note.kind == "entity_readback"]

    def calls(case: Case) -> object:
        call = replay(case)
        follow_ups = [(one.channel.value, stamp(one.due_at)) for one in call.follow_ups]
        return follow_ups, sum(finding.code == "promised_unbooked" for finding in call.review())

    return System(NAME, {answer.__name__: answer for answer in (spans, due, guard, channel, entity, calls)})
