"""A call's bookings and refusals: which commitment each is for, and which of the caller's times it may use."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from timewords.call.dialogue.state import State, Wish
from timewords.call.guard import Guard
from timewords.call.results import FollowUp, Reason
from timewords.call.when import When
from timewords.dating.line import Line
from timewords.records import record, replace
from timewords.routing.channel import Channel
from timewords.routing.commitments import Topic


@record
class Claim:
    """A commitment as a tool call or the voice words it, and the caller's time that it rests on."""

    channel: Channel
    topic: Topic
    wish: str | None = None

    @property
    def is_unnamed(self) -> bool:
        return not self.topic.act and not self.topic.words

    def on(self, wish: Wish | None) -> "Claim":
        """The claim, tied to the caller's time. An unnamed one is a call if the caller asked for one."""
        if not wish:
            return self
        return Claim(
            Channel.PHONE if self.is_unnamed and wish.topic.act == "call" else self.channel, self.topic, wish.id
        )

    def is_same(self, other: "Claim") -> bool:
        """Whether booking one should replace the other. In doubt they differ: a duplicate is safer than a loss."""
        on_one_wish = self.wish is not None and self.wish == other.wish
        on_two_wishes = self.wish is not None and other.wish is not None and not on_one_wish
        if self.channel is other.channel is Channel.PHONE:
            return not on_two_wishes
        if self.is_unnamed or other.is_unnamed:
            return on_one_wish or (self.is_unnamed and other.is_unnamed and not on_two_wishes)
        if self.channel is not other.channel or len({self.topic.act, other.topic.act} - {None, "work"}) > 1:
            return False
        if not self.topic.words or not other.topic.words:
            return on_one_wish or (self.topic.act == other.topic.act and not on_two_wishes)
        if not self.topic.is_comparable(other.topic):
            return on_one_wish
        ours, theirs = self.topic.words, other.topic.words
        return ours == theirs or (not on_two_wishes and (ours < theirs or theirs < ours))


class Booking(NamedTuple):
    claim: Claim
    follow_up: FollowUp
    delay: float | None  # Seconds after the end of the call.
    line: int  # The last line before it.

    def is_stale(self, state: State, line: Line) -> bool:
        """Whether the caller has since changed its time, or ruled it out."""
        due, act = self.follow_up.due_at, self.claim.topic.act
        later = (one for one in state.exclusions if one.binds(act) and one.quotes[-1].turn.last > self.line)
        if any(span.holds(due) for one in later for span in one.spans):
            return True
        wish = next((one for one in state.wishes if one.id == self.claim.wish), None)
        if not wish or wish.quotes[-1].turn.last <= self.line:
            return False
        return Guard([wish], (), wish.said_at, line).judge(When([due])).reason is not None


class Refusal(NamedTuple):
    claim: Claim
    words: str
    reason: Reason
    at: datetime | None
    line: int


def place_for(claim: Claim, bookings: Sequence[Booking], state: State, line: Line) -> int:
    """Where a booking goes: in place of the same one, or of the one whose time it corrects, or else at the end."""
    for place, one in enumerate(bookings):
        if claim.is_same(one.claim):
            return place
    # A model may word the commitment anew. If two share the changed time, there is no telling which it means.
    on_wish = [place for place, one in enumerate(bookings) if claim.wish and one.claim.wish == claim.wish]
    if len(on_wish) == 1 and _may_replace(claim, bookings[on_wish[0]], state, line):
        return on_wish[0]
    return len(bookings)


def _may_replace(claim: Claim, booking: Booking, state: State, line: Line) -> bool:
    return booking.claim.channel is claim.channel and booking.is_stale(state, line)


def held(claim: Claim, bookings: Sequence[Booking], state: State, line: Line) -> set[str | None]:
    """The wishes on which other commitments are booked."""
    others = (one for one in bookings if not replace(claim, wish=one.claim.wish).is_same(one.claim))
    return {one.claim.wish for one in others if not _may_replace(claim, one, state, line)}


def wishes_for(claim: Claim, wishes: Sequence[Wish], held: Collection[str | None], *, is_timed: bool) -> list[Wish]:
    """The caller's times that may stand for a commitment, latest first. One's time does not justify another's."""
    latest = list(wishes[::-1])
    if claim.is_unnamed:
        return [wish for wish in latest if not wish.is_remark] or latest
    named = [wish for wish in latest if wish.topic.words & claim.topic.words and (is_timed or not wish.is_remark)]
    free = [wish for wish in latest if wish.id not in held]
    if claim.channel is Channel.PHONE:
        return _for_call(latest, named, free, is_timed)
    return _for_task(claim.topic, latest, named, free, is_timed)


def _for_call(latest: list[Wish], named: list[Wish], free: list[Wish], is_timed: bool) -> list[Wish]:
    if calls := _with_act(named, "call") or _with_act(latest, "call"):
        return calls
    # A call may keep to a time that was given for nothing in particular. If it names a payment's day, it is about that.
    loose = _with_act(free, None, "work", "pay") if is_timed else _with_act(free, None)
    return [wish for wish in loose if not wish.is_remark or wish in named]


def _for_task(topic: Topic, latest: list[Wish], named: list[Wish], free: list[Wish], is_timed: bool) -> list[Wish]:
    if topic.act and (own := _with_act(named, topic.act)):
        return own
    if topic.act not in (None, "call") and _with_act(latest, topic.act):
        return _with_act(free, topic.act)
    if own := [wish for wish in named if wish.topic.act != "call"]:
        return own
    spare = [wish for wish in free if wish.topic.act != "call"]
    is_vague = not topic.act or (topic.act == "work" and not topic.words)  # Follow up.
    if is_timed:
        return spare or (free if is_vague else [])
    is_appointment = topic.act in (None, "visit")
    return [wish for wish in _with_act(spare, None, "visit") if is_appointment and not wish.is_remark]


def _with_act(wishes: Sequence[Wish], *acts: str | None) -> list[Wish]:
    return [wish for wish in wishes if wish.topic.act in acts]
