"""Finds the commitments that have no follow-up behind them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from timewords.call import ledger
from timewords.call.ledger import Booking, Claim, Refusal
from timewords.call.replies import Reply, reply_of
from timewords.call.results import Finding
from timewords.call.state import Wish
from timewords.call.turns import CALLER, VOICE, Turn
from timewords.grammar.stance import WANTED
from timewords.grammar.wishes import is_dated
from timewords.lexicon.tokens import Token, kinds_in
from timewords.routing.channel import Channel
from timewords.routing.clauses import Clause
from timewords.routing.commitments import expressions_in, routed, topic_of

_FUTURE = frozenset({"will_X", "X_will"})
_ASKING = frozenset({"question", "question_mark"})


class Owed(NamedTuple):
    claim: Claim
    words: str
    line: int


def findings(
    turns: Sequence[Turn], wishes: Sequence[Wish], refusals: Sequence[Refusal], bookings: Sequence[Booking]
) -> list[Finding]:
    owed: list[Owed] = []
    for one in (*_promised(turns, wishes), *(Owed(one.claim, one.words, one.line) for one in refusals)):
        if not any(one.claim.is_same(other.claim) for other in owed):
            owed.append(one)
    # A tool's words and the voice's are often in different languages, so likeness is tried in falling order.
    spare = [booking.claim for booking in bookings]
    for is_behind in (Claim.is_same, _has_same_act, _has_same_channel):
        for one in list(owed):
            if behind := next((claim for claim in spare if is_behind(one.claim, claim)), None):
                spare.remove(behind)
                owed.remove(one)
    owed = [one for one in owed if not any(one.claim.is_same(booking.claim) for booking in bookings)]
    return [
        Finding("promised_unbooked", one.words, one.claim.channel, one.line)
        for one in sorted(owed, key=lambda one: one.line)
    ]


def _has_same_act(one: Claim, other: Claim) -> bool:
    return one.channel is other.channel and one.topic.act == other.topic.act


def _has_same_channel(one: Claim, other: Claim) -> bool:
    acts = {one.topic.act, other.topic.act} - {None, "work"}
    return one.channel is other.channel and len(acts) < 2


def _promised(turns: Sequence[Turn], wishes: Sequence[Wish]) -> Iterator[Owed]:
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if turn.speaker != VOICE or not turn.kinds & (_FUTURE | _ASKING):
            continue
        answer = following if following and following.speaker == CALLER else None
        found = routed(turn.parsed)
        for clause, channel in found:
            if channel in (Channel.PHONE, Channel.TASK) and _is_commitment(turn, clause, answer, channel):
                claim = Claim(channel, topic_of(turn.parsed, clause))
                quoting = (
                    wish.id
                    for wish in wishes
                    for quote in wish.quotes
                    if quote.turn is turn and clause.start <= quote.start < clause.stop
                )
                own = ledger.wishes_for(claim, wishes, (), False)
                claim = claim._replace(wish=next(quoting, own[0].id if len(own) == 1 else None))
                yield Owed(claim, turn.text(*clause), turn.first)


def _is_commitment(turn: Turn, clause: Clause, answer: Turn | None, channel: Channel) -> bool:
    tokens = turn.parsed.tokens[clause.start : clause.stop]
    kinds = kinds_in(tokens)
    times = [one for one in expressions_in(turn.parsed, clause) if is_dated(one) and one.stance is WANTED]
    reply = reply_of(answer) if answer else Reply.NEITHER
    counters = answer is not None and any(is_dated(one) and one.stance is WANTED for one in answer.parsed.expressions)
    if "hold" in turn.kinds and not times and channel is Channel.TASK:
        return False
    if kinds & _ASKING and not (kinds & _FUTURE and "question" not in kinds and "comma" in kinds):
        is_taken_up = reply is Reply.YES or (counters and (bool(times) or channel is Channel.PHONE))
        is_on_the_line = not times and not kinds & _FUTURE and topic_of(turn.parsed, clause).act in ("work", "pay")
        return "act" in kinds and "ask" not in kinds and not _is_callers(tokens) and is_taken_up and not is_on_the_line
    if not kinds & _FUTURE or (reply is Reply.NO and not counters and answer and _declines(answer, clause, turn)):
        return False
    return not _is_callers(tokens) and (
        "act" in kinds
        or (
            "subject" in kinds
            or any(
                token.matches and token.matches[0].how == "inflected" and "X_will" in token.kinds for token in tokens
            )
        )
        and "word" in kinds
    )


def _declines(answer: Turn, clause: Clause, turn: Turn) -> bool:
    """A no after a later question answers that question."""
    return not kinds_in(turn.parsed.tokens[clause.stop :]) & _ASKING


def _is_callers(tokens: Sequence[Token]) -> bool:
    """`You will pay on Friday` is the caller's own promise."""
    subject = next((token for token in tokens if "subject" in token.kinds), None)
    return subject is not None and subject.senses.get("party") == "caller"
