"""Whether a clause asks for a call to the caller, for other work, or for nothing."""

from collections.abc import Sequence, Set
from enum import StrEnum
from itertools import pairwise

from timewords.lexicon.tokens import Token, kinds_in
from timewords.routing.clauses import CLOSING, is_order

_MODIFIERS = frozenset({"the", "whose", "word", "minor", "latin", "act", "label", "filler", "shift"})
_NEAR = 4  # A verb's negation and its object stand within this many tokens of it.


class Channel(StrEnum):
    PHONE = "phone"
    TASK = "task"
    NONE = "none"


def main_act(tokens: Sequence[Token]) -> int | None:
    """The place of the act that the clause is about. A call outranks the rest: `check karke call karna`."""
    # At the start of a clause, `aa` is a Telugu yes and not a Hindi visit.
    acts = [at for at, token in enumerate(tokens) if token.act and (at or "listening" not in token.senses)]
    if len(acts) < 2:
        return acts[0] if acts else None
    verbs = [at for at in acts if "party" not in tokens[at].kinds and not is_noun(tokens, at)]
    verbs = [at for at in verbs if "not_X" not in tokens[at - 1].kinds or not at] or verbs  # Don't call, just mail it.
    calls = [at for at in (verbs or acts) if tokens[at].senses["act"] == "call"]
    if calls:
        return calls[0]
    is_verb_final = any(token.kinds & CLOSING for token in tokens)
    return (verbs or acts)[-1 if is_verb_final else 0]


def is_noun(tokens: Sequence[Token], at: int) -> bool:
    """`the call`, `call ki recording`"""
    has_article = at > 0 and bool(tokens[at - 1].kinds & {"the", "article", "whose"})
    is_qualified = (
        at > 1 and "the" in tokens[at - 2].kinds and bool(tokens[at - 1].kinds & {"shift", "X_before", "choice"})
    )
    return has_article or is_qualified or _has_case(tokens, at)


def _has_case(tokens: Sequence[Token], at: int) -> bool:
    return not kinds_in(tokens[at + 1 : at + 2]).isdisjoint(("of", "X_at"))


def route(tokens: Sequence[Token], wants_a_time: bool) -> Channel | None:
    """The clause's channel, or None if it says nothing either way."""
    kinds, at = kinds_in(tokens), main_act(tokens)
    if at is None:
        if "settled" in kinds or (kinds & {"not_X", "X_not"} and kinds & {"will_X", "X_will"} and not wants_a_time):
            return Channel.NONE
        is_added = wants_a_time and "and" in tokens[0].kinds and is_order(tokens)  # And unblock your card tomorrow.
        return Channel.TASK if (is_added or kinds & {"will_X", "X_will"}) and "closing" not in kinds else None
    mood = _mood(tokens, at)
    if mood & {"not_X", "X_not", "settled"} and not wants_a_time:
        return Channel.NONE
    if mood & {"did_X", "X_did"} and not mood & {"want_X", "X_want", "will_X", "X_will"} and not wants_a_time:
        return None
    if tokens[at].senses["act"] != "call":
        return Channel.TASK
    is_asked = wants_a_time or mood & {"want_X", "X_want", "will_X", "X_will"}
    if not is_asked and ("settled" in kinds or "closing" in kinds_in(tokens[at:])):
        return Channel.NONE  # Thanks for a call asks for none.
    if _has_case(tokens, at) and not wants_a_time and "X_did" in kinds:
        return None  # It was answered on the call.
    if "wait" in kinds_in(tokens[:at]) and at and "whose" in tokens[at - 1].kinds:
        return Channel.NONE  # We will wait for your call.
    callee = _callee(tokens, at)
    if callee is None and ("self" in kinds or _caller_rings(tokens, at, mood)):
        return Channel.NONE
    return {"us": Channel.NONE, "other": Channel.TASK}.get(callee or "", Channel.PHONE)


def _mood(tokens: Sequence[Token], at: int) -> Set[str]:
    """The cues that belong to the act: leading ones just before it, and closing ones after it."""
    start = max(at - _NEAR, 0)
    if at - start > 2 and "want_X" in tokens[at - 1].kinds and "word" in tokens[at - 2].kinds:
        start = at - 1  # It is not working please send someone.
    start = max([start, *(place + 1 for place in range(start, at - 1) if tokens[place].act == "call")])
    before = kinds_in(tokens[start:at])
    following = tokens[at + 1 : at + 2 + _NEAR]
    ends = [
        place
        for place, (one, other) in enumerate(pairwise(following), 1)
        if one.kinds & CLOSING - {"X_not"} and not other.kinds & CLOSING
    ]
    after = kinds_in(following[: min(ends, default=_NEAR + 1)])
    late = kinds_in(tokens[at + 1 : at + 2]) & {"not_X"} if "X_not" not in after and "did_X" not in after else set()
    adjacent = kinds_in(tokens[max(at - 1, 0) : at]) & {"X_not", "no"}
    bare_no = {"not_X"} if adjacent else set()
    return (before - CLOSING) | (after & (CLOSING | {"settled"})) | (tokens[at].kinds & {"settled"}) | late | bare_no


def _callee(tokens: Sequence[Token], at: int) -> str | None:
    """Who is rung. English names them after the verb; Hindi and Telugu mark them, anywhere."""
    marked = [
        str(token.senses["party"])
        for place, token in enumerate(tokens)
        if "party" in token.kinds and (token.senses["party"] == "us" and place < at or _is_marked(tokens, place))
    ]
    if "caller" in marked:
        return "caller"
    named = False
    for token in tokens[at + 1 : at + 1 + _NEAR]:
        if "party" in token.kinds:
            return str(token.senses["party"])
        named = named or "the" in token.kinds
        if not token.kinds <= _MODIFIERS and "article" not in token.kinds:
            break
        if named and "word" in token.kinds and not kinds_in(tokens[at + 1 : at + 1 + _NEAR]) & {"party", "X_ago"}:
            return "other"
    # Someone unlisted may not be the caller, so a person should see it.
    is_stranger = (
        at > 1
        and "word" in tokens[at - 2].kinds
        and "X_whom" in tokens[at - 1].kinds
        and not tokens[at - 1].kinds & {"X_from", "of"}
    )
    return marked[-1] if marked else "other" if is_stranger else None


def _is_marked(tokens: Sequence[Token], place: int) -> bool:
    for token in tokens[place + 1 : place + _NEAR]:
        if "X_whom" in token.kinds or ("X_in" in token.kinds and token is tokens[place + 1]):
            return True
        if not token.kinds & {"word", "minor", "filler"}:
            break
    return False


def _caller_rings(tokens: Sequence[Token], at: int, mood: Set[str]) -> bool:
    subjects = [token.senses["party"] for token in tokens[:at] if "party" in token.kinds]
    return subjects[-1:] == ["caller"] and bool(mood & {"will_X", "X_will"})
