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
_SUBJECT_REACH, _VERB_REACH = 6, 5  # Tokens.
_TELLING = frozenset({"state_X", "X_state", "X_will"})
_ASKING = frozenset({"want_X", "X_want", "question", "question_mark"})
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


def is_other_call(turn: Turn, tokens: Sequence[Token], own: Sequence[Expression]) -> bool:
    """A call that the caller will make to someone else, or that they complain of getting again and again."""
    if turn.speaker != CALLER or not own:
        return False
    calls = [at for at, token in enumerate(tokens) if token.act == "call"]
    if len(calls) != 1 or kinds_in(tokens) & _ASKING:
        return False
    (at,) = calls
    doer = next((token for token in reversed(tokens[:at]) if _is_doer(token)), None)
    if doer and "party" in doer.kinds:
        return any(one.readings[0].undated == "recurrence" and not one.predicate & cues.WILL for one in own)
    return doer is not None and _is_planned(tokens, at) and _names_callee(tokens, at)


def _is_doer(token: Token) -> bool:
    return "subject" in token.kinds or token.senses.get("party") == "caller"


def _is_planned(tokens: Sequence[Token], call: int) -> bool:
    """`I will call`, `I have to call` and `call karunga`, but not `I am busy, call`."""
    is_led = "will_X" in tokens[call - 1].kinds or kinds_in(tokens[max(call - 2, 0) : call]) >= {"state_X", "to"}
    return is_led or "X_will" in kinds_in(tokens[call + 1 : call + _VERB_REACH])


def _names_callee(tokens: Sequence[Token], call: int) -> bool:
    """Stricter than routing, as a mistake loses a call-back: `call my sister`, `bank ko call`, `maa amma ki call`."""
    if "whose" in kinds_in(tokens[call + 1 : call + 2]):
        return True
    if call < 3 or "X_whom" not in tokens[call - 1].kinds or "X_from" in tokens[call - 1].kinds:
        return False
    return tokens[call - 2].senses.get("party") == "other" or "whose" in tokens[call - 3].kinds


def is_remark(turn: Turn, topic: Topic, expressions: Sequence[Expression]) -> bool:
    """`My flight is on Friday` tells of something that has a time of its own."""
    if turn.kinds & {"confirm", "time_word", "question_mark", "question", "yes", "no", "change"} or not topic.words:
        return False
    if turn.parsed.tokens[0].act and "party" not in turn.parsed.tokens[0].kinds:
        return False  # Call me on my wife's number, at six.
    start = expressions[0].start
    subject = kinds_in(turn.parsed.tokens[max(start - _SUBJECT_REACH, 0) : start])
    return "whose" in subject and not any(one.predicate & ~cues.STATE for one in expressions)
