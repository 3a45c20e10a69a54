"""Notes on the values that a caller gives, and on whether each was read back and accepted."""

from collections.abc import Iterator, Sequence

from timewords.call.dialogue.replies import Reply, reply_of
from timewords.call.results import Note
from timewords.call.turns import CALLER, Turn
from timewords.call.values.finding import Value, values_in


def value_notes(turns: Sequence[Turn], at: int, has_ended: bool) -> Iterator[Note]:
    """The notes for the values in one turn."""
    turn, watched = turns[at], turns[at + 1 : at + 3]
    if turn.speaker != CALLER:
        return
    for value in dict.fromkeys(values_in(turn, _cue(turns[max(at - 3, 0) : at]))):
        yield Note("entity_heard", turn.last, value.entity, value.text)
        if len(watched) == 2 or has_ended:
            line = (watched or [turn])[-1].first
            yield Note("entity_readback", line, value.entity, value.text, _is_confirmed(value, watched))


def _cue(turns: Sequence[Turn]) -> str | None:
    """The entity last named, unless the voice has since asked for something else."""
    for turn in reversed(turns):
        if "entity" in turn.kinds:
            return next(
                str(token.senses["entity"]) for token in reversed(turn.parsed.tokens) if "entity" in token.kinds
            )
        if "ask" in turn.kinds or (turn.speaker != CALLER and not turn.kinds & {"number", "figure"}):
            break
    return None


def _is_confirmed(value: Value, watched: Sequence[Turn]) -> bool:
    if len(watched) < 2 or watched[0].speaker == CALLER or watched[1].speaker != CALLER:
        return False
    repeated = any(map(value.is_repeated_by, values_in(watched[0], value.entity)))
    changed = any(
        not value.is_repeated_by(one) for one in values_in(watched[1], value.entity) if one.entity == value.entity
    )
    return repeated and not changed and reply_of(watched[1]) is Reply.YES
