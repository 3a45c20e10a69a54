"""Finds the time expressions in a line's tokens."""

import re
from collections.abc import Sequence
from functools import cache

from timewords.grammar.engine import LATENT, SURE, Fired
from timewords.grammar.expressions import Expression, with_stances
from timewords.grammar.readings import Clock, Reading
from timewords.grammar.rules import GRAMMAR, clocks, days
from timewords.grammar.support import Phrase
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_of
from timewords.memo import Memo, is_short

# Rules see one run of tokens at a time. To find the runs, each token is written as the letter of its role:
# an Anchor; one that can Start a rule, End one, or do Both; one that stands Inside one; a Filler; or a space.
# A run holds an anchor. A cap of 24 keeps the work in step with the text. The group ends at the token that follows.
_RUN = re.compile(r"[ASB](?:(?<=A)|(?=\S{0,22}A))\S{0,23}(?<=[AEB])(?=(F*+)[SI ]|)")
_WORD, _END = kinds_of(["word"]), kinds_of(["end"])
_RULE_KINDS = (GRAMMAR.kinds | {"figure"}) - _WORD - _END
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_REMEMBERED_RUNS = 8192
_NUMBERS = ("number", "mixed", "hm", "ordinal")
_BARE = frozenset({*_NUMBERS, "thereafter"})

Run = tuple[frozenset[str], *tuple[Token, ...]]  # The kinds of what follows the tokens, and the tokens.
Trace = list[tuple[str, int, int]]  # Each rule that fired, and the start and stop of its tokens.


@cache
def _seen(kinds: frozenset[str]) -> frozenset[str]:
    """The kinds that rules see in a token."""
    seen = kinds & _RULE_KINDS
    if "number" in seen:
        seen |= kinds & {"X_want"}  # `chey` is six, or an order.
    if seen and "break" in kinds:
        seen |= _END
    return kinds_of(seen) if seen or kinds & ANCHORS else _WORD if kinds <= _NOUNS else _END


@cache
def _seen_ahead(kinds: frozenset[str]) -> frozenset[str]:
    return kinds_of(_seen(kinds) & GRAMMAR.watched)


def _note_role(token: Token) -> str:
    if token.kinds & ANCHORS:
        token.role = "A"
    elif token.kinds & _RULE_KINDS:
        starts, ends = _seen(token.kinds) & GRAMMAR.firsts, _seen(token.kinds) & GRAMMAR.lasts
        token.role = "B" if starts and ends else "S" if starts else "E" if ends else "I"
    else:
        token.role = "F" if "filler" in token.kinds else " "
    return token.role


def parse(tokens: Sequence[Token], trace: Trace | None = None) -> list[Expression]:
    """Every expression, latent ones too, in order."""
    found: list[Phrase] = []
    for match in _RUN.finditer("".join([token.role or _note_role(token) for token in tokens])):
        start, stop = match.span()
        following = _END
        if not GRAMMAR.watchful.isdisjoint(tokens[stop - 1].kinds) and (ahead := match.end(1)) > 0:
            following = _seen_ahead(tokens[ahead].kinds)
        run: Run = following, *tokens[start:stop]
        for readings, doubt, first, last in _RUNS[run] if trace is None else _phrases(run, trace, start):
            found.append((readings, doubt, start + first, start + last))
    return with_stances(tokens, found) if found else []


def _phrases(run: Run, trace: Trace | None = None, offset: int = 0) -> Sequence[Phrase]:
    """A run's phrases, by their places in it."""
    following, at = run[0], -1
    places: list[int] = []  # Of the tokens that are no fillers.
    shape, pieces, doubts = [], [], {}
    for token in run[1:]:
        at += 1
        if token.role != "F":
            if token.weak:
                doubts[len(places)] = LATENT
            places.append(at)
            shape.append(_seen(token.kinds))
            pieces.append(token.senses)
    shape.append(following)
    fired: Fired | None = None if trace is None else []
    edges = GRAMMAR.reduce(shape, pieces, doubts, fired)
    if fired and trace is not None:
        trace += [(rule.name, offset + places[start], offset + places[stop - 1] + 1) for rule, start, stop in fired]
    if following is _WORD and "number" in pieces[-1]:
        pieces.pop()  # It counts something.
    found = []
    for at, senses in enumerate(pieces):
        if "phrase" in senses:
            readings, doubt = _alternatives(senses["phrase"]), doubts.get(edges[at], SURE)
        elif not _BARE.isdisjoint(senses) and (readings := _bare(senses)):
            doubt = LATENT
        else:
            continue
        found.append((readings, doubt, places[edges[at]], places[edges[at + 1] - 1] + 1))
    return tuple(found)


# Lines differ, but `tomorrow at 5` comes up in many.
_RUNS = Memo(_phrases, _REMEMBERED_RUNS, is_short)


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
