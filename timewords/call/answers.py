"""Words that are a time only because of the dialogue: a bare number, `the second one`, `the same time`."""

from timewords.call.state import State, Wish
from timewords.call.turns import Turn
from timewords.grammar import stance, wishes
from timewords.grammar.engine import SURE
from timewords.grammar.expressions import Expression
from timewords.grammar.readings import Reading
from timewords.grammar.rules import lengths
from timewords.grammar.stance import EXCLUDED

_ASKS = stance.WANT | stance.MOVE | stance.ACT


def in_context(state: State, turn: Turn) -> list[Expression]:
    """The turn's expressions that can be dated, as the dialogue has them."""
    current = (state.offers or state.wishes or (None,))[-1]
    found = []
    for expression in turn.parsed.expressions:
        reading = expression.readings[0]
        if reading.same == "after":
            continue
        if reading.same:
            found += _the_same(expression, current) if reading.is_datable or expression.stance is EXCLUDED else []
        elif wishes.is_dated(expression):
            found.append(expression)
        elif reading.length:
            delay = lengths.counted_from_now(reading)
            if state.question.is_for_a_time and delay and not reading.undated and expression.doubt is SURE:
                found.append(expression._replace(readings=(delay,)))
        elif meant := _bare(state, turn, expression, current):
            found.append(expression._replace(readings=(meant,), doubt=SURE))
    return found


def _the_same(expression: Expression, current: Wish | None) -> list[Expression]:
    reading = expression.readings[0]
    old = current.options[0][0] if current and len(current.options) == 1 else Reading()
    if reading.same == "day" or (expression.stance is EXCLUDED and not reading.day):
        reading = reading._replace(day=reading.day or old.day)
    if reading.same == "time" and not reading.clock:
        reading = reading._replace(part=reading.part or old.part, clock=old.clock)
    reading = reading._replace(same=None)
    return [expression._replace(readings=(reading,), doubt=SURE)] if reading.is_datable else []


def _bare(state: State, turn: Turn, expression: Expression, current: Wish | None) -> Reading | None:
    """A bare number is a time when it answers a question about one, or corrects one."""
    tokens, asks = turn.parsed.tokens, state.question.asks
    clock = next((one for one in expression.readings if one.clock), None)
    day = next((one for one in expression.readings if one.day), None)
    old = current.options[0][0] if current else Reading()
    dated = [one.readings[0] for one in turn.parsed.expressions if wishes.is_dated(one)]
    if "ordinal" in tokens[expression.start].kinds and len(state.offers) == 1 and len(state.offers[0].options) > 1:
        return None
    if not _stands_alone(turn, expression, asks) or any(one.clock or one.delay for one in dated):
        return None
    if asks in ("clock", "day", "when"):
        is_date = asks == "day" or not clock or (asks == "when" and clock.clock and clock.clock.fixed and day)
        return (None if any(one.day for one in dated) else day) if is_date else clock
    is_plain = not turn.kinds & {"word", "closing", "minor"}
    is_one = tokens[expression.start].senses.get("number") == 1 and expression.stop == expression.start + 1
    if (
        is_one
        and expression.start
        and not tokens[expression.start - 1].kinds & {"want_X", "no", "change", "comma", "to"}
    ):
        return None  # Book that one.
    corrects = expression.predicate & _ASKS or turn.kinds & {"change", "no"} or (state.is_put and is_plain)
    if asks or not corrects:
        return None
    if clock and (old.clock or old.part) and not (clock.clock and clock.clock.fixed and day):
        return clock
    return day if old.day and (old.day.date or not clock) and day and day.day and (day.day.date or 0) > 2 else None


def _stands_alone(turn: Turn, expression: Expression, asks: str | None) -> bool:
    """`For three` and `three of us` count people, and a weak word in a longer sentence is an ordinary one."""
    tokens = turn.parsed.tokens
    before = tokens[expression.start - 1].kinds if expression.start else frozenset()
    after = tokens[expression.stop].kinds if expression.stop < len(tokens) else frozenset()
    if (
        after & {"of", "number", "figure", "unit"}
        or before & {"number", "ordinal", "label"}
        or "for_X" in before
        and asks != "clock"
    ):
        return False
    is_short = sum(not token.kinds & {"filler", "break", "yes", "no", "X_want"} for token in tokens) <= 2
    if tokens[expression.start].weak and expression.stop - expression.start == 1:
        return is_short and not before & {"word", "minor", "act", "the"}
    return (
        bool(asks)
        or is_short
        or not before & {"word", "state_X"}
        or isinstance(tokens[expression.start].senses.get("ordinal"), int)
    )


def chosen(turn: Turn, offer: Wish) -> tuple[int, int] | None:
    """Which option the caller picks by its place, and the token that says so."""
    count = len(offer.options)
    for at, token in enumerate(turn.parsed.tokens if count > 1 else ()):
        if "choice" in token.kinds:
            return (0 if token.senses["choice"] == "earlier" else count - 1), at
        if 1 <= token.senses.get("ordinal", 0) <= count:
            return token.senses["ordinal"] - 1, at
        if "X_th" in token.kinds and 1 <= (place := turn.parsed.tokens[at - 1].senses.get("number", 0)) <= count:
            return place - 1, at
    return None
