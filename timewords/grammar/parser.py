"""Finds the time expressions in a line's tokens."""

from collections.abc import Sequence
from functools import cache

from timewords.grammar.engine import LATENT, SURE
from timewords.grammar.expressions import Expression, with_stances
from timewords.grammar.readings import Clock, Reading
from timewords.grammar.rules import GRAMMAR, clocks, days
from timewords.grammar.support import Phrase
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_of
from timewords.memo import Memo

_LONGEST_RUN = 24  # Rules look at a whole run, so a cap keeps the work in step with the text.
_OUTSIDE, _SKIPPED, _INSIDE, _STARTS, _ENDS, _ANCHOR = (1 << bit for bit in range(6))
_WORD, _END = kinds_of(["word"]), kinds_of(["end"])
_RULE_KINDS = (GRAMMAR.kinds | {"figure"}) - _WORD - _END
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_LAST = Token({"end": None})
_REMEMBERED_RUNS = 2048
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


def _note_role(token: Token) -> int:
    """A token's part in a run."""
    if token.kinds & ANCHORS:
        token.role = _INSIDE | _STARTS | _ENDS | _ANCHOR
    elif token.kinds & _RULE_KINDS:
        seen = _seen(token.kinds)
        token.role = _INSIDE | _STARTS * bool(seen & GRAMMAR.firsts) | _ENDS * bool(seen & GRAMMAR.lasts)
    else:
        token.role = _SKIPPED if "filler" in token.kinds else _OUTSIDE
    return token.role


def parse(tokens: Sequence[Token], trace: Trace | None = None) -> list[Expression]:
    """Every expression, latent ones too, in order.

    Rules see one run at a time: tokens of their own kinds, from one that can start a rule to one that can end one.
    """
    found: list[Phrase] = []
    at, start, stop, roles = -1, 0, 0, 0
    following: Token | None = None
    for token in [*tokens, _LAST]:
        at += 1
        role = token.role or _note_role(token)
        if roles and (role == _OUTSIDE or at - start >= _LONGEST_RUN):
            if roles & _ANCHOR:
                run: Run = _seen((following or (token if role == _OUTSIDE else _LAST)).kinds), *tokens[start:stop]
                for readings, doubt, first, last in _RUNS[run] if trace is None else _phrases(run, trace, start):
                    found.append((readings, doubt, start + first, start + last))
            roles = 0
        if role > _SKIPPED and (roles or role & _STARTS):
            if not roles:
                start = at
            roles |= role
            if role & _ENDS:
                stop, following = at + 1, None
            elif not following:
                following = token
    return with_stances(tokens, found) if found else []


def _phrases(run: Run, trace: Trace | None = None, offset: int = 0) -> Sequence[Phrase]:
    """A run's phrases, by their places in it."""
    following, at = run[0], 0
    shape, pieces = [], []
    for token in run[1:]:
        at += 1
        if token.role != _SKIPPED:
            shape.append(_seen(token.kinds))
            pieces.append((token.senses, LATENT if token.weak else SURE, at - 1, at))
    shape.append(following)
    fired = GRAMMAR.reduce(shape, pieces)
    if trace is not None:
        trace += [(rule.name, offset + start, offset + stop) for rule, start, stop in fired]
    if following is _WORD and "number" in pieces[-1][0]:
        pieces.pop()  # It counts something.
    found = []
    for senses, doubt, start, stop in pieces:
        if "phrase" in senses:
            found.append((_alternatives(senses["phrase"]), doubt, start, stop))
        elif not _BARE.isdisjoint(senses) and (readings := _bare(senses)):
            found.append((readings, LATENT, start, stop))
    return tuple(found)


_RUNS = Memo(_phrases, _REMEMBERED_RUNS, longest=10)  # Lines differ, but `tomorrow at 5` comes up in many.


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
