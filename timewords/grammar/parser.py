"""Finds the time expressions in a line's tokens."""

from collections.abc import Sequence
from functools import cache

from timewords.grammar.engine import LATENT, SURE, Piece
from timewords.grammar.expressions import Expression, with_stances
from timewords.grammar.readings import Clock, Reading
from timewords.grammar.rules import GRAMMAR, clocks, days
from timewords.grammar.support import Phrase
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_of

_LONGEST_RUN = 24  # Rules look at a whole run, so a cap keeps the work in step with the text.
_OUTSIDE, _SKIPPED, _INSIDE, _ANCHOR = range(4)
_WORD, _END = kinds_of(["word"]), kinds_of(["end"])
_RULE_KINDS = (GRAMMAR.kinds | {"figure"}) - _WORD
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_NUMBERS = ("number", "mixed", "hm", "ordinal")

Trace = list[tuple[str, Piece]]


@cache
def _role(kinds: frozenset[str]) -> tuple[int, frozenset[str]]:
    """A token's part in a run, and the kinds that rules see in it."""
    seen = kinds & _RULE_KINDS
    if seen and "break" in kinds:
        seen |= _END
    if kinds & ANCHORS:
        return _ANCHOR, kinds_of(seen)
    if seen:
        return _INSIDE, kinds_of(seen)
    return (_SKIPPED if "filler" in kinds else _OUTSIDE), _WORD if kinds <= _NOUNS else _END


def parse(tokens: Sequence[Token], trace: Trace | None = None) -> list[Expression]:
    """Every expression, latent ones too, in order. Rules see one run of their own kinds of token at a time."""
    found: list[Phrase] = []
    shape: list[frozenset[str]] = []
    pieces: list[Piece] = []
    anchored = False
    for at, token in enumerate(tokens):
        role, kinds = _role(token.kinds)
        if role >= _INSIDE:
            shape.append(kinds)
            pieces.append((token.senses, LATENT if token.weak else SURE, at, at + 1))
            anchored = anchored or role == _ANCHOR
            if len(pieces) < _LONGEST_RUN:
                continue
            kinds = _END
        elif role == _SKIPPED or not pieces:
            continue
        if anchored:
            found += _phrases(shape, pieces, kinds, trace)
        shape, pieces, anchored = [], [], False
    if anchored:
        found += _phrases(shape, pieces, _END, trace)
    return with_stances(tokens, found) if found else []


def _phrases(
    shape: list[frozenset[str]], pieces: list[Piece], following: frozenset[str], trace: Trace | None
) -> list[Phrase]:
    GRAMMAR.reduce((*shape, following), pieces, trace)
    if following is _WORD and "number" in pieces[-1][0]:
        pieces.pop()  # It counts something.
    found = []
    for senses, doubt, start, stop in pieces:
        if "phrase" in senses:
            found.append((_alternatives(senses["phrase"]), doubt, start, stop))
        elif readings := _bare(senses):
            found.append((readings, LATENT, start, stop))
    return found


def _alternatives(reading: Reading) -> tuple[Reading, ...]:
    """Telugu's `two hours` is also `two o'clock`, and only that beside a day or a day part."""
    if not reading.clock or not (reading.delay or reading.length):
        return (reading,)
    clock = reading._replace(delay=None, length=None)
    if reading.day or reading.part:
        return (clock,)
    return (Reading(delay=reading.delay), clock) if reading.delay else (clock, Reading(length=reading.length))


def _bare(senses: dict[str, object]) -> tuple[Reading, ...]:
    """What a number would be, if something showed it to be a time."""
    if "thereafter" in senses:
        return (Reading(same="after"),)
    for kind in _NUMBERS:
        if kind not in senses:
            continue
        if isinstance(value := senses[kind], Clock):
            return (Reading(clock=value),)
        if isinstance(value, int | float):
            clock = None if kind == "ordinal" else clocks.at(clocks.clock_of(value, compact=True))
            return tuple(filter(None, (clock, days.on(value))))
    return ()
