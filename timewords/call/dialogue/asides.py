"""Visits, payments, calls and times that a caller only tells of. They are no requests, and must not displace one."""

from collections.abc import Sequence
from itertools import takewhile

from timewords.call.turns import CALLER, Turn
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


def is_other_call(turn: Turn, clause: Clause, own: Sequence[Expression]) -> bool:
    """A call that the caller will make to someone else, or that they complain of getting again and again."""
    tokens = turn.parsed.tokens[clause.start : clause.stop]
    calls = [at for at, token in enumerate(tokens) if token.act == "call"]
    if turn.speaker != CALLER or len(calls) != 1 or not own or any(one.predicate & cues.WANT for one in own):
        return False
    (at,) = calls
    doer = next((token for token in tokens[:at] if token.kinds & {"subject", "party"}), None)
    if not doer or not kinds_in(tokens).isdisjoint(("question_mark", "question")):
        return False
    if doer.senses.get("party") == "caller":  # You.
        return any(one.readings[0].undated == "recurrence" and not one.predicate & cues.WILL for one in own)
    is_told = "subject" in doer.kinds and all(one.predicate & (cues.WILL | cues.STATE) for one in own)
    return is_told and _names_callee(tokens, at, [one.stop - clause.start for one in own])


def _names_callee(tokens: Sequence[Token], call: int, time_stops: Sequence[int]) -> bool:
    """`Call my bank` and `bhai ko call` do. `Shaam ko call` and `aap ko call` do not."""
    if "whose" in kinds_in(tokens[call + 1 : call + 2]):
        return True
    is_marked = call > 1 and "X_whom" in tokens[call - 1].kinds and call not in time_stops
    return (
        is_marked
        and tokens[call - 2].senses.get("party", "other") == "other"
        and "subject" not in tokens[call - 2].kinds
    )


def is_remark(turn: Turn, topic: Topic, expressions: Sequence[Expression]) -> bool:
    """`My flight is on Friday` tells of something that has a time of its own."""
    if turn.kinds & {"confirm", "time_word", "question_mark", "question", "yes", "no", "change"} or not topic.words:
        return False
    start = expressions[0].start
    subject = kinds_in(turn.parsed.tokens[max(start - _SUBJECT_REACH, 0) : start])
    return "whose" in subject and not any(one.predicate & ~cues.STATE for one in expressions)
