"""Words that are a time only because of the dialogue: a bare number, `the second one`, `the same time`."""

from collections.abc import Sequence

from timewords.call.dialogue.state import State, Wish
from timewords.call.turns import Turn
from timewords.grammar.expressions import Expression
from timewords.grammar.notation import SURE
from timewords.grammar.readings import Reading
from timewords.grammar.rules import lengths
from timewords.grammar.stance import EXCLUDED
from timewords.grammar.wishes import with_the_same
from timewords.lexicon import cues
from timewords.lexicon.tokens import Token

_ASKS = cues.WANT | cues.MOVE | cues.ACT
_PADDING = frozenset({"filler", "break", "yes", "no", "X_want"})
_LONG_TURN = 30


def in_context(state: State, turn: Turn) -> list[Expression]:
    """The turn's expressions that can be dated, as the dialogue has them."""
    found = []
    named: tuple[bool, bool] | None = None  # Worked out once, and only if needed.
    for expression in turn.parsed.expressions:
        reading = expression.readings[0]
        if reading.same and state.current:
            is_meant = reading.same != "after" and (reading.is_datable or expression.stance is EXCLUDED)
            found += _the_same(expression, state.current) if is_meant else []
        elif expression.is_dated:
            found.append(expression)
        elif reading.length:
            delay = lengths.counted_from_now(reading)
            if state.question.is_for_a_time and delay and not reading.undated and expression.doubt is SURE:
                found.append(expression.with_reading(delay))
        elif state.question.is_for_a_time or (state.current and not state.question.asks):
            has_time, has_day = named = named or _named(turn.parsed.expressions)
            if not has_time and (meant := _bare(state, turn, expression, has_day=has_day)):
                found.append(expression.with_reading(meant))
    return list(with_the_same(found)) if "same" in turn.kinds else found


def _named(expressions: Sequence[Expression]) -> tuple[bool, bool]:
    """Whether they have a time of day, and whether they have a day."""
    has_time = has_day = False
    for one in expressions:
        if one.is_dated:
            reading = one.readings[0]
            has_time, has_day = has_time or bool(reading.clock or reading.delay), has_day or bool(reading.day)
    return has_time, has_day


def _the_same(expression: Expression, current: Wish) -> list[Expression]:
    reading = expression.readings[0]
    old = current.options[0][0] if len(current.options) == 1 else Reading()
    if reading.same == "day" or (expression.stance is EXCLUDED and not reading.day):
        reading = reading._replace(day=reading.day or old.day)
    if reading.same == "time" and not reading.clock:
        reading = reading._replace(part=reading.part or old.part, clock=old.clock)
    reading = reading._replace(same=None)
    return [expression.with_reading(reading)] if reading.is_datable else []


def _bare(state: State, turn: Turn, expression: Expression, *, has_day: bool) -> Reading | None:
    """A bare number is a time when it answers a question about one, or corrects one."""
    asks, current = state.question.asks, state.current
    is_choosing = len(state.offers) == 1 and len(state.offers[0].options) > 1
    if is_choosing and "ordinal" in turn.parsed.tokens[expression.start].kinds:
        return None
    if not _stands_alone(turn, expression, asks):
        return None
    clock = next((one for one in expression.readings if one.clock), None)
    day = next((one for one in expression.readings if one.day), None)
    is_past_twelve = day and clock and clock.clock and clock.clock.fixed  # 19 is more often a date than 19:00.
    if state.question.is_for_a_time:
        is_date = asks == "day" or not clock or (asks == "when" and is_past_twelve)
        return (None if has_day else day) if is_date else clock
    if not current or not _corrects(state, turn, expression):
        return None
    old = current.options[0][0]
    if clock and (old.clock or old.part) and not is_past_twelve:
        return clock
    is_about_a_date = old.day and (old.day.date or not clock)
    return day if is_about_a_date and day and day.day and (day.day.date or 0) > 2 else None


def _corrects(state: State, turn: Turn, expression: Expression) -> bool:
    tokens, start = turn.parsed.tokens, expression.start
    is_one = tokens[start].senses.get("number") == 1 and expression.stop == start + 1
    if is_one and start and not tokens[start - 1].kinds & {"want_X", "no", "change", "comma", "to"}:
        return False  # Book that one.
    is_plain = not turn.kinds & {"word", "closing", "minor"}
    return bool(expression.predicate & _ASKS or turn.kinds & {"change", "no"} or (state.is_put and is_plain))


def _stands_alone(turn: Turn, expression: Expression, asks: str | None) -> bool:
    """`For three` and `three of us` count people, and a weak word in a longer sentence is an ordinary one."""
    tokens, start, stop = turn.parsed.tokens, expression.start, expression.stop
    before = tokens[start - 1].kinds if start else frozenset()
    after = tokens[stop].kinds if stop < len(tokens) else frozenset()
    if after & {"of", "number", "figure", "unit"} or before & {"number", "ordinal", "label"}:
        return False
    if "for_X" in before and asks != "clock":
        return False
    is_asked = "dotted" in tokens[start].kinds and ("want_X" in before or "X_want" in after)
    if tokens[start].weak and stop - start == 1 and not is_asked:
        return not before & {"word", "minor", "act", "the"} and _is_short(tokens)
    return bool(asks) or not before & {"word", "state_X"} or "ordinal" in tokens[start].kinds or _is_short(tokens)


def _is_short(tokens: Sequence[Token]) -> bool:
    return len(tokens) < _LONG_TURN and sum(token.kinds.isdisjoint(_PADDING) for token in tokens) <= 2


def chosen(turn: Turn, offer: Wish) -> tuple[int, int] | None:
    """Which option the caller picks by its place, and the token that says so."""
    if (count := len(offer.options)) < 2:
        return None
    for at, token in enumerate(turn.parsed.tokens):
        if "choice" in token.kinds:
            return (0 if token.senses["choice"] == "earlier" else count - 1), at
        if 1 <= token.senses.get("ordinal", 0) <= count:
            return token.senses["ordinal"] - 1, at
        if "X_th" in token.kinds and 1 <= (place := turn.parsed.tokens[at - 1].senses.get("number", 0)) <= count:
            return place - 1, at
    return None
