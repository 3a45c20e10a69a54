"""Which of the caller's times bear on a booking."""

from timewords.call.dialogue.state import State, Wish
from timewords.call.turns import Turn
from timewords.grammar import wishes
from timewords.grammar.expressions import Expression
from timewords.grammar.merging import corrected
from timewords.grammar.notation import SURE, TENTATIVE
from timewords.grammar.readings import Reading
from timewords.grammar.stance import EXCLUDED, WANTED
from timewords.lexicon import cues
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import kinds_in

_TIME_WORDS = ANCHORS - {"number", "ordinal", "figure"} | {"digital", "oclock", "date_word", "at_X", "X_at"}


_LEAD = 20


def counts(state: State, turn: Turn, expression: Expression) -> bool:
    """Past events and passing remarks neither support a booking nor displace the caller's time."""
    question = state.question
    if expression.stance is not WANTED:
        return expression.stance is EXCLUDED and question.asks != "end"
    if expression.is_now and (state.wishes or state.offers) and not turn.rings:
        return question.is_for_a_time or bool(turn.kinds & {"change", "no"})  # Yes, book it now.
    if question.asks == "end":
        return bool(turn.kinds & {"change", "move"})
    if question.seeks_fact and state.wishes and not expression.predicate & (cues.WANT | cues.ACT):
        is_call = state.wishes[-1].topic.act == "call"
        return not is_call and _fills_gap(state.wishes[-1].options[0][0], expression.readings[0])
    if state.is_put and (_echoes(state.offers[-1], turn, expression) or _follows_a_yes(turn, expression)):
        return False
    is_other_question = question.asks == "other" or (question.clause and not question.asks and not state.is_put)
    if is_other_question and state.wishes and not expression.predicate and _is_numbers(turn, expression):
        return bool(turn.kinds & {"change", "no"})  # Which branch? The one on 12th Main.
    if not expression.is_remark or question.is_for_a_time or turn.kinds & {"change", "no", "move"}:
        return True
    if expression.doubt is TENTATIVE:
        return question.asks != "other" and ("word" not in turn.kinds or not state.wishes or state.is_put)
    if state.is_put or not state.wishes or len(turn.parsed.expressions) > 1:
        return True
    return _fills_gap(state.wishes[-1].options[0][0], expression.readings[0])


def _follows_a_yes(turn: Turn, expression: Expression) -> bool:
    """`Yes, that works, she gets up at five anyway.`"""
    if expression.start < 3 or "yes" not in turn.parsed.tokens[0].kinds or expression.doubt or not expression.is_remark:
        return False
    before = turn.parsed.tokens[: min(expression.start, _LEAD)]
    is_contrast = any(token.kinds & {"break", "change", "no"} and "comma" not in token.kinds for token in before)
    return not is_contrast and wishes.is_aside(expression, turn.parsed.tokens)


def _is_numbers(turn: Turn, expression: Expression) -> bool:
    kinds = kinds_in(turn.parsed.tokens[expression.start : expression.stop])
    return kinds.isdisjoint(_TIME_WORDS)


def _echoes(offer: Wish, turn: Turn, expression: Expression) -> bool:
    """Saying the offered time back takes it up, but not in `at four I have a meeting`, nor as a place in a list."""
    reading, offered = expression.readings[0], offer.options[0][0]
    if len(offer.options) > 1:
        place = (reading.day and reading.day.date) or 0
        return expression.doubt is TENTATIVE and 0 < place <= len(offer.options)
    if expression.predicate & (cues.WANT | cues.ACT) or "yes" in turn.kinds:
        return False
    if not turn.kinds & {"word", "question_mark", "no"} and not (expression.is_remark and expression.doubt is SURE):
        return False
    if reading.clock and offered.clock and not reading.day:
        return reading.clock.minutes % 720 == offered.clock.minutes % 720
    return corrected(offered, reading) == offered


def _fills_gap(old: Reading, new: Reading) -> bool:
    if old.delay or bool(new.day) == bool(new.clock):
        return False
    return not (old.day if new.day else old.clock)
