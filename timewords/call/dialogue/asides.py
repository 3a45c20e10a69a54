"""Visits, payments and times that a caller only tells of. They are no requests, and must not displace one."""

from collections.abc import Sequence
from itertools import takewhile

from timewords.call.turns import Turn
from timewords.grammar.expressions import Expression
from timewords.lexicon import cues
from timewords.lexicon.tokens import Token, kinds_in
from timewords.routing.clauses import Clause
from timewords.routing.commitments import Topic

ERRANDS = ("visit", "pay")  # Callers tell of these as often as they ask for them.
_SUBJECT_REACH = 6  # Tokens.
_TELLING = frozenset({"state_X", "X_state", "X_will"})
_CLAUSE_EDGES = frozenset({"break", "X_state", "X_will", "want_X"})


def is_reason(tokens: Sequence[Token], clause: Clause, own: Sequence[Expression]) -> bool:
    """In `call at 4, oh I have a site visit, make it Friday` the visit only explains, and Friday is for the call."""
    if not own or own[-1].predicate != cues.WANT or "act" in kinds_in(tokens[own[-1].stop : clause.stop]):
        return False
    told = tokens[clause.start : own[-1].start]
    if "same" in kinds_in(told):  # I have to pay the fees that day.
        return True
    since_act = kinds_in(takewhile(lambda token: not token.act, reversed(told)))
    return bool(kinds_in(told) & _TELLING and since_act & _CLAUSE_EDGES) and "X_want" not in since_act


def follows_request(tokens: Sequence[Token], expression: Expression) -> bool:
    """In `repu 8 ki cheyandi, nanna vastaru` the request is over before anyone comes."""
    following = tokens[expression.stop : expression.stop + 1]
    return kinds_in(following) == {"X_want"} and "act" not in kinds_in(tokens[: expression.stop + 2])


def is_remark(turn: Turn, topic: Topic, expressions: Sequence[Expression]) -> bool:
    """`My flight is on Friday` tells of something that has a time of its own."""
    if turn.kinds & {"confirm", "time_word", "question_mark", "question", "yes", "no", "change"} or not topic.words:
        return False
    start = expressions[0].start
    subject = kinds_in(turn.parsed.tokens[max(start - _SUBJECT_REACH, 0) : start])
    return "whose" in subject and not any(one.predicate & ~cues.STATE for one in expressions)
