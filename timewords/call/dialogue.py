"""Hears the caller: what they ask for, agree to and rule out."""

from collections.abc import Sequence

from timewords.call import answers, threads
from timewords.call.questions import Question
from timewords.call.replies import Reply, reply_of
from timewords.call.state import MOST_EXCLUSIONS, MOST_QUOTES, Exclusion, State, Wish
from timewords.call.threads import Part
from timewords.call.turns import Quote, Turn
from timewords.dating import picking, resolver
from timewords.dating.line import Line
from timewords.dating.spans import Span
from timewords.grammar import stance, wishes
from timewords.grammar.engine import SURE, TENTATIVE
from timewords.grammar.expressions import Expression
from timewords.grammar.merging import corrected
from timewords.grammar.readings import Reading
from timewords.grammar.stance import EXCLUDED, WANTED
from timewords.grammar.wishes import Option
from timewords.routing.commitments import Topic


def hear_caller(state: State, turn: Turn, line: Line) -> State:
    expressions = answers.in_context(state, turn) if turn.parsed.expressions else []
    expressions = [one for one in expressions if _counts(state, turn, one)]
    after = state
    if expressions:
        for part in threads.parts(turn, expressions):
            after = _hear_part(after, part, turn, line)
    if state.offers and not any(one.stance is WANTED for one in expressions):
        after = _answer(after, turn, line, bool(expressions))
    elif state.offers:
        after = after._replace(offers=())
    return State(
        after.wishes, after.exclusions, after.offers, False, after.is_amended, Question(), Topic(), after.read_back
    )


def _counts(state: State, turn: Turn, expression: Expression) -> bool:
    """Past events and passing remarks neither support a booking nor displace the caller's time."""
    if expression.stance is not WANTED:
        return expression.stance is EXCLUDED and state.question.asks != "end"
    if expression.is_now and (state.wishes or state.offers) and not turn.rings:
        return state.question.is_for_a_time or bool(turn.kinds & {"change", "no"})  # Yes, book it now.
    if state.question.asks == "end":
        return bool(turn.kinds & {"change", "move"})
    if state.is_put and _echoes(state.offers[-1], turn, expression):
        return False
    if not expression.is_remark or state.question.is_for_a_time or turn.kinds & {"change", "no", "move"}:
        return True
    if expression.doubt is TENTATIVE:
        return state.question.asks != "other" and ("word" not in turn.kinds or not state.wishes or state.is_put)
    return state.is_put or not state.wishes or len(turn.parsed.expressions) > 1 or _fills_gap(state, expression)


def _echoes(offer: Wish, turn: Turn, expression: Expression) -> bool:
    """Saying the offered time back takes it up, but not in `at four I have a meeting`, nor as a place in a list."""
    reading = expression.readings[0]
    if len(offer.options) > 1:
        return expression.doubt is TENTATIVE and bool(reading.day and 0 < (reading.day.date or 0) <= len(offer.options))
    if expression.predicate & (stance.WANT | stance.ACT) or "yes" in turn.kinds:
        return False
    is_same = corrected(offer.options[0][0], reading) == offer.options[0][0]
    if reading.clock and (offered := offer.options[0][0].clock) and not reading.day:
        is_same = reading.clock.minutes % 720 == offered.minutes % 720
    return is_same and (
        bool(turn.kinds & {"word", "question_mark", "no"}) or expression.is_remark and expression.doubt is SURE
    )


def _fills_gap(state: State, expression: Expression) -> bool:
    old, new = state.wishes[-1].options[0][0], expression.readings[0]
    return bool(
        new.clock
        and not old.clock
        and not old.delay
        and not new.day
        or new.day
        and not old.day
        and not old.delay
        and not new.clock
    )


def _hear_part(state: State, part: Part, turn: Turn, line: Line) -> State:
    said = wishes.settle(part.expressions, turn.parsed.tokens)
    topic = Topic(part.topic.act or state.topic.act, part.topic.words | state.topic.words)
    answered = state.offers if state.is_put or state.question.asks in ("clock", "day") else ()
    known = [*(wish for wish in state.wishes if all(wish.id != offer.id for offer in answered)), *answered]
    unwanted = [one for one in part.expressions if one.stance is EXCLUDED]
    if not said and not unwanted:
        return state
    part = part._replace(corrects=part.corrects or bool(answered or unwanted) and not part.is_further)
    base = threads.thread_for(known, part, topic.act, (said[0] if said else unwanted[0].readings)[0])
    if unwanted:
        state, base = _rule_out(state, base, part, unwanted, turn, line)
    if not said:
        return state
    quotes = [Quote(turn, one.start, one.stop) for one in part.expressions if one.stance is WANTED]
    wish = threads.continued(base, said, topic, part, quotes, line)
    if base and base.agreed and base in answered and set(wish.options) <= set(base.options):
        wish = wish._replace(agreed=True, quotes=(*base.quotes, *quotes)[-MOST_QUOTES:])
    return _grant(state, wish, said, line)


def _rule_out(
    state: State, base: Wish | None, part: Part, unwanted: list[Expression], turn: Turn, line: Line
) -> tuple[State, Wish | None]:
    current = base.options[0][0] if base else Reading()
    new = []
    for reading, expression in zip(
        reversed(wishes.exclusions(part.expressions, current.day and current.day.weeks)),
        reversed(unwanted),
        strict=False,
    ):
        if reading.clock and not reading.day and not reading.delay and not reading.clock.until:
            said_day = next((one.readings[0].day for one in part.expressions if one.readings[0].day), None)
            reading = reading._replace(day=said_day or current.day)  # `Not at five` is about the day in hand.
        quotes = (Quote(turn, expression.start, expression.stop),)
        spans = resolver.ruled_out(reading, turn.at, line)
        act = part.topic.act if expression.predicate & stance.ACT else None
        new.append(
            Exclusion(spans, act, bool(reading.day or reading.delay), bool(reading.clock or reading.part), quotes)
        )
        if base and (reading.clock or reading.part) and base in state.wishes:
            if options := tuple(filter(None, (wishes.without(option, reading) for option in base.options))):
                base = base._replace(options=options)
                state = state.with_wish(base)
    return state._replace(exclusions=(*state.exclusions, *new)[-MOST_EXCLUSIONS:]), base


def _grant(state: State, wish: Wish, said: Sequence[Option], line: Line) -> State:
    """Makes a wish stand. One that an earlier exclusion would wipe out is a change of mind."""
    if not state.exclusions or _is_possible(wish, state.excluded(wish.topic.act), line):
        return state.with_wish(wish)
    new, turn = said[0][0], wish.quotes[-1].turn
    kept = [
        one
        for one in state.exclusions
        if _is_possible(wish, one.spans, line)
        or one.quotes[-1].turn is turn
        and one.quotes[-1].start > wish.quotes[-1].start
        or not (
            new.delay
            or (
                new.day
                if one.names_day and not one.names_time
                else new.clock or new.part or new.day and not one.names_day
            )
        )
    ]
    state = state._replace(exclusions=tuple(kept))
    if not _is_possible(wish, state.excluded(wish.topic.act), line):
        wish = wish._replace(options=tuple(said), said_at=turn.at)  # What it kept from before is what was ruled out.
    return state.with_wish(wish)


def _is_possible(wish: Wish, excluded: Sequence[Span], line: Line) -> bool:
    spans = threads.spans_of(wish.options, wish.said_at, line)
    picks = (picking.pick(span, wish.said_at, line, excluded) for span in spans)
    return any(pick and not picking.is_ruled_out(pick.at, excluded) for pick in picks)


def _answer(state: State, turn: Turn, line: Line, rules_out: bool) -> State:
    """A reply that names no time of its own."""
    offer = state.offers[-1]
    reply = reply_of(turn)
    if reply is not Reply.NO and not rules_out and (choice := answers.chosen(turn, offer)):
        place, at = choice
        return _accept(state, [offer._replace(options=(offer.options[place],))], Quote(turn, at, at + 1), line)
    if not state.is_put:
        return state
    tokens = turn.parsed.tokens
    if reply is Reply.YES:
        at = next((at for at, token in enumerate(tokens) if token.kinds & {"yes", "want_X", "X_want"}), 0)
        standing = [one for one in state.offers if len(one.options) == 1]
        if rules_out:
            standing = [one for one in standing if _is_possible(one, state.excluded(one.topic.act), line)]
        return _accept(state, standing, Quote(turn, at, at + 1), line) if standing else state
    if reply is Reply.NEITHER or rules_out:
        return state
    if reply is Reply.NO_BUT and any(_repeats(offer, wish, line) for wish in state.wishes):
        return state._replace(is_amended=True)
    at = next((at for at, token in enumerate(tokens) if token.kinds & {"no", "busy", "another", "not_X", "X_not"}), 0)
    readings = [option[0] for option in offer.options]
    spans = [span for reading in readings for span in resolver.spans(reading, offer.said_at, line)[:1]]
    names_time = any(reading.clock or reading.part for reading in readings)
    declined = Exclusion(spans, offer.topic.act, True, names_time, (*offer.quotes[-1:], Quote(turn, at, at + 1)))
    exclusions = (*state.exclusions, declined)[-MOST_EXCLUSIONS:]
    return state._replace(
        exclusions=exclusions, is_amended=reply is Reply.NO_BUT, offers=state.offers if reply is Reply.NO_BUT else ()
    )


def _repeats(offer: Wish, wish: Wish, line: Line) -> bool:
    """Whether the voice only said the caller's own time back."""
    own, said = wish.options[0][0], offer.options[0][0]
    adds = said.clock and not own.clock
    spans = threads.spans_of(wish.options, wish.said_at, line)
    return offer.id == wish.id and not adds and threads.overlap(spans, offer.options[0], offer.said_at, line)


def _accept(state: State, offers: Sequence[Wish], quote: Quote, line: Line) -> State:
    for offer in offers:
        own = next((wish for wish in state.wishes if wish.id == offer.id), None)
        agreed = own.agreed if own and _repeats(offer, own, line) else True
        quotes = (*(() if agreed or not own else own.quotes[-2:]), *offer.quotes, quote)
        wish = offer._replace(agreed=agreed, quotes=tuple(dict.fromkeys(quotes))[-MOST_QUOTES:])
        state = _grant(state, wish, offer.options, line)
    return state._replace(offers=(), read_back=None)
