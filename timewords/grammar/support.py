"""What in the rest of a line shows a latent phrase to be a time."""

from collections.abc import Sequence
from itertools import takewhile

from timewords.grammar.engine import LATENT, SURE, Doubt
from timewords.grammar.readings import Reading
from timewords.lexicon.tokens import Token, kinds_in

Phrase = tuple[tuple[Reading, ...], Doubt, int, int]  # Its readings, its doubt, and its tokens' start and stop.

_SHORT_LINE = 12
_LONGEST_LINK = 6
_AVAILABLE = frozenset({"want_X", "X_want", "busy"})  # Free from 4.
_LINKING = frozenset("or no not_X X_not change wait".split())
_BETWEEN = _LINKING | frozenset("and comma filler want_X X_want break for_X move".split())


def supported(tokens: Sequence[Token], found: Sequence[Phrase], at: int) -> Phrase:
    """A bare number is a time if it corrects, or is offered beside, one: `das nahi baarah baje`."""
    readings, doubt, start, stop = found[at]
    if doubt is not LATENT:
        return found[at]
    if _is_all_that_is_said(tokens, readings[0], start, stop):
        return readings[:1], SURE, start, stop
    if start and readings[0].clock and readings[0].clock.bound == "from" and tokens[start - 1].kinds & _AVAILABLE:
        return readings, SURE, start, stop
    for (model, *_), other_doubt, other_start, other_stop in found[max(at - 1, 0) : at + 2]:
        gap = tokens[other_stop:start] if other_start < start else tokens[stop:other_start]
        is_linked = _links(gap) or (other_start < start and _ends_in_correction(gap))
        if other_doubt is LATENT or not is_linked or (tokens[start].weak and len(gap) > 1):
            continue
        alike = [one for one in readings if one.clock and model.clock]
        if alike := alike or [one for one in readings if one.day and model.day and model.day.date]:
            return (alike[0],), SURE, start, stop
    return found[at]


def _links(gap: Sequence[Token]) -> bool:
    if len(gap) > _LONGEST_LINK:
        return False
    return all(token.kinds & _BETWEEN for token in gap) and bool(kinds_in(gap) & _LINKING)


def _ends_in_correction(gap: Sequence[Token]) -> bool:
    """`kal 5 baje call karna, no, make it 6`"""
    lead = takewhile(
        lambda token: token.kinds & _BETWEEN and "for_X" not in token.kinds, gap[: -_LONGEST_LINK - 1 : -1]
    )
    return not kinds_in(lead).isdisjoint(("no", "change", "move"))


def _is_all_that_is_said(tokens: Sequence[Token], reading: Reading, start: int, stop: int) -> bool:
    """Weak words are a time in a line that is about nothing else: `sat`, `15/2`, `5 pe call karna`."""
    if len(tokens) > _SHORT_LINE or not reading.is_datable:
        return False
    own, others = kinds_in(tokens[start:stop]), kinds_in([*tokens[:start], *tokens[stop:]])
    if others <= {"break", "stop"} and reading.day and not own & {"holiday", "fraction"}:
        return "weekday" in own or bool(reading.day.date and reading.day.month)
    if stop - start == 1:
        return False
    is_marked = "number" in own and bool(own & {"month", "X_at"})
    return is_marked and "word" not in others and bool(others & {"act", "want_X", "X_want"})
