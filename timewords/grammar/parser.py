"""Finds the time expressions in a line's tokens."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from timewords.grammar import clocks, days, lengths, numbers, phrases, stance
from timewords.grammar.readings import Clock, Day, Delay, Length, Part, Reading
from timewords.grammar.rules import Doubt, Grammar, Piece
from timewords.grammar.stance import Stance
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_in, kinds_of

GRAMMAR = Grammar(
    [
        *numbers.RULES,
        *days.DATE_RULES,
        *lengths.RULES,
        *clocks.RULES,
        *numbers.RULES_AFTER_CLOCKS,
        *clocks.MINUTE_RULES,
        *days.RULES,
        *phrases.RULES,
        *lengths.LAST_RULES,
        *phrases.BARE_RULES,
    ]
)
_LONGEST_RUN = 24  # Rules look at a whole run, so a cap keeps the work in step with the text.
_OUTSIDE, _SKIPPED, _INSIDE, _ANCHOR = range(4)
_WORD, _END = kinds_of(["word"]), kinds_of(["end"])
_RULE_KINDS = (GRAMMAR.kinds | {"figure"}) - _WORD
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_HOLD_ON_MINUTES = 2
_SHORT_LINE = 12
_TODAY, _NOW = Reading(Day(0)), Reading(delay=Delay(0))
_NUMBERS = ("number", "mixed", "hm", "ordinal")

Trace = list[tuple[str, Piece]]


class Expression(NamedTuple):
    """A time expression, by the places of its tokens."""

    readings: tuple[Reading, ...]  # Likeliest first.
    stance: Stance
    start: int
    stop: int
    doubt: Doubt
    predicate: int

    @property
    def is_now(self) -> bool:
        return self.readings[0] == _NOW

    @property
    def is_remark(self) -> bool:
        """A time that is only mentioned, and yields to one that is asked for."""
        asked = self.predicate & (stance.WANT | stance.WILL | stance.ACT | stance.WAIT)
        return not asked and (self.doubt > Doubt.NONE or bool(self.predicate & stance.STATE))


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
    """Every expression, latent ones too, in order."""
    found: list[tuple[tuple[Reading, ...], Doubt, int, int]] = []
    shape: list[frozenset[str]] = []
    pieces: list[Piece] = []
    anchored = False
    for at, token in enumerate(tokens):
        role, kinds = _role(token.kinds)
        if role >= _INSIDE:
            shape.append(kinds)
            pieces.append((token.senses, Doubt.LATENT if token.weak else Doubt.NONE, at, at + 1))
            anchored = anchored or role == _ANCHOR
            if len(pieces) < _LONGEST_RUN:
                continue
            kinds = _END
        elif role == _SKIPPED or not pieces:
            continue
        if anchored:
            _reduce(shape, pieces, kinds, found, trace)
        shape, pieces, anchored = [], [], False
    if anchored:
        _reduce(shape, pieces, _END, found, trace)
    return _with_stances(tokens, found) if found else []


def _reduce(
    shape: list[frozenset[str]],
    pieces: list[Piece],
    following: frozenset[str],
    found: list[tuple[tuple[Reading, ...], Doubt, int, int]],
    trace: Trace | None,
) -> None:
    GRAMMAR.reduce((*shape, following), pieces, trace)
    for piece in pieces:
        senses, doubt, start, stop = piece
        if "phrase" in senses:
            found.append((_alternatives(senses["phrase"]), doubt, start, stop))
        elif following is not _WORD or piece is not pieces[-1] or "number" not in senses:
            if readings := _bare(senses):
                found.append((readings, Doubt.LATENT, start, stop))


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
        if isinstance(value := senses.get(kind), Clock):
            return (Reading(clock=value),)
        if isinstance(value, int | float):
            clock = None if kind == "ordinal" else clocks.at(clocks.clock_of(value, compact=True))
            return tuple(filter(None, (clock, days.on(value))))
    return ()


def _with_stances(
    tokens: Sequence[Token], found: list[tuple[tuple[Reading, ...], Doubt, int, int]]
) -> list[Expression]:
    if any(doubt is Doubt.LATENT for _, doubt, _, _ in found):
        found = [_supported(tokens, found, at) for at in range(len(found))]
    sure = [one for one in found if one[1] is not Doubt.LATENT]
    expressions = []
    for group in (sure, [one for one in found if one[1] is Doubt.LATENT]) if len(sure) < len(found) else (sure,):
        predicates = stance.predicates(
            tokens, [(start, stop, _is_present(readings[0])) for readings, _, start, stop in group]
        )
        expressions += [_expression(tokens, *one, predicate) for one, predicate in zip(group, predicates, strict=True)]
    if len(sure) == len(found):
        return expressions
    expressions.sort(key=lambda one: one.start)
    return [expressions[0], *map(_thereafter, expressions, expressions[1:])]


def _is_present(reading: Reading) -> bool:
    return reading == _TODAY or reading == _NOW


def _thereafter(previous: Expression, expression: Expression) -> Expression:
    """`Busy till 5, call after that` asks for a time after 5."""
    if (
        expression.readings[0].same != "after"
        or previous.doubt is Doubt.LATENT
        or expression.stance is not Stance.WANTED
    ):
        return expression
    day, part, clock, delay = previous.readings[0][:4]
    last = clock or part or delay or day
    is_over = last and (last.until or last.bound in ("by", "before"))
    if not (
        is_over
        if previous.stance is Stance.EXCLUDED
        else previous.stance is Stance.WANTED and previous.is_remark and clock
    ):
        return expression
    day = day and (day.until or day)._replace(bound=None)
    if delay:
        reading: Reading | None = Reading(delay=Delay(delay.until or delay.minutes))
    elif clock:
        end = clock.until or clock
        reading = Reading(day, None if clock.until and end.fixed else part, end._replace(bound="after"))
    else:
        reading = (
            Reading(day, Part(part.until or part.name, "after"))
            if part
            else day and Reading(day._replace(bound="after"))
        )
    return expression._replace(readings=(reading,), doubt=Doubt.NONE) if reading else expression


_BETWEEN = frozenset("or and no not_X X_not change comma filler want_X X_want wait break for_X".split())


def _supported(
    tokens: Sequence[Token], found: list[tuple[tuple[Reading, ...], Doubt, int, int]], at: int
) -> tuple[tuple[Reading, ...], Doubt, int, int]:
    """A bare number is a time if it corrects, or is offered beside, one: `das nahi baarah baje`."""
    readings, doubt, start, stop = found[at]
    if doubt is Doubt.LATENT and _is_all_that_is_said(tokens, readings[0], start, stop):
        return readings[:1], Doubt.NONE, start, stop
    for other in (at - 1, at + 1) if doubt is Doubt.LATENT else ():
        if 0 <= other < len(found) and found[other][1] is not Doubt.LATENT:
            gap = tokens[found[other][3] : start] if other < at else tokens[stop : found[other][2]]
            links = [token.kinds & _BETWEEN for token in gap[:7]]
            linked = any(link - {"comma", "break", "filler", "want_X", "X_want", "and", "for_X"} for link in links)
            if len(gap) < 7 and all(links) and linked and (not tokens[start].weak or len(gap) == 1):
                model = found[other][0][0]
                alike = [one for one in readings if one.clock and model.clock]
                alike = alike or [one for one in readings if one.day and model.day and model.day.date]
                if alike:
                    return (alike[0],), Doubt.NONE, start, stop
    return found[at]


def _is_all_that_is_said(tokens: Sequence[Token], reading: Reading, start: int, stop: int) -> bool:
    """Weak words are a time in a line that is about nothing else: `sat`, `5 pe call karna`."""
    if len(tokens) > _SHORT_LINE or not reading.is_datable:
        return False
    own, others = kinds_in(tokens[start:stop]), kinds_in([*tokens[:start], *tokens[stop:]])
    if stop - start == 1:
        return "weekday" in own and others <= {"break", "stop"}
    is_marked = "number" in own and bool(own & {"month", "X_at"})
    return is_marked and "word" not in others and bool(others & {"act", "want_X", "X_want"})


def _expression(
    tokens: Sequence[Token], readings: tuple[Reading, ...], doubt: Doubt, start: int, stop: int, predicate: int
) -> Expression:
    reading, position = readings[0], stance.stance_of(predicate)
    if position is Stance.PAST and ("for_X" in tokens[start].kinds or "X_for" in tokens[stop - 1].kinds):
        position = Stance.WANTED  # The booking was made in the past; its time is still to come.
    if reading.day:
        readings, position = _by_tense(readings, reading.day, position)
    if reading.delay:
        position = Stance.PAST if reading.delay.minutes < 0 else position
        if reading.delay.minutes == 0 and position is Stance.WANTED and not _asks_now(tokens, predicate, stop - start):
            doubt = Doubt.LATENT
    elif length := next((one for one in readings if one.length), None):
        readings, doubt = _from_length(readings, length, doubt, predicate, position)
    elif not (reading.day or reading.clock or reading.part or reading.undated):
        doubt = Doubt.LATENT if reading.zone else doubt
    if predicate & stance.MOVE:
        readings = (_far_end(readings[0]),)
    return Expression(readings, position, start, stop, doubt, predicate)


def _by_tense(readings: tuple[Reading, ...], day: Day, position: Stance) -> tuple[tuple[Reading, ...], Stance]:
    if position is Stance.PAST and day.past_offset:
        return (readings[0]._replace(day=day._replace(offset=day.past_offset)),), position
    direction = (day.offset or 0) + (day.weeks or 0) + (day.months or 0) + (day.years or 0)
    direction += sum(day.plus) if day.plus and day.offset == 0 else 0  # type: ignore[assignment]
    if direction < 0 or day.shift == "last":
        return readings, Stance.PAST
    if position is Stance.PAST and (day.shift not in (None, "this") or (direction > 0 and not day.plus)):
        return readings, Stance.WANTED  # No tense makes tomorrow past.
    return readings, position


def _asks_now(tokens: Sequence[Token], predicate: int, size: int) -> bool:
    """`Now` is mostly a figure of speech. It asks for something beside a request, or as the whole answer."""
    if predicate & (stance.WANT | stance.ACT):
        return not predicate & stance.STATE or bool(predicate & stance.WANT)
    return sum(not token.kinds & {"filler", "break", "yes"} for token in tokens[:12]) == size and len(tokens) < 12


def _from_length(
    readings: tuple[Reading, ...], reading: Reading, doubt: Doubt, predicate: int, position: Stance
) -> tuple[tuple[Reading, ...], Doubt]:
    assert reading.length
    is_brief = (
        Length() < reading.length[0] <= Length(_HOLD_ON_MINUTES) and reading.length[0].minutes and not reading.length[1]
    )
    if is_brief and not reading.undated and (reading.length[0].minutes <= 1 or predicate & stance.WAIT):
        return readings, Doubt.LATENT  # "One minute" means hold on.
    if position is Stance.EXCLUDED and not readings[0].clock:
        return (lengths.counted_from_now(reading, bound="by") or reading,), doubt
    if predicate & stance.WAIT:
        return (lengths.counted_from_now(reading) or reading,), doubt
    return readings, doubt


def _far_end(reading: Reading) -> Reading:
    day, clock = reading.day, reading.clock
    return reading._replace(day=(day and day.until) or day, clock=(clock and clock.until) or clock)
