"""The bookings and refusals of a call, and which commitment each belongs to."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from timewords.call.dialogue.state import Wish
from timewords.call.results import FollowUp, Reason
from timewords.routing.channel import Channel
from timewords.routing.commitments import Topic

# A call may keep to a time that was given for nothing in particular. If it names a payment's day, it is about that.
_LOOSE = {False: (None,), True: (None, "work", "pay")}


class Claim(NamedTuple):
    """A commitment, as far as it can be told from another."""

    channel: Channel
    topic: Topic
    wish: str | None = None

    def on(self, wish: Wish | None) -> "Claim":
        """The claim, tied to the caller's time. One that says nothing of itself is a call if the caller asked."""
        if not wish:
            return self
        is_call = self.topic == Topic() and wish.topic.act == "call"
        return Claim(Channel.PHONE if is_call else self.channel, self.topic, wish.id)

    def is_same(self, other: "Claim") -> bool:
        on_one_wish = self.wish is not None and self.wish == other.wish
        if Topic() in (self.topic, other.topic):
            return on_one_wish or (self.channel is other.channel and not (self.wish and other.wish))
        if self.channel is not other.channel:
            return False
        if self.channel is Channel.PHONE:
            return on_one_wish or not (self.wish and other.wish)
        acts = {self.topic.act, other.topic.act}
        shares = self.topic.shares(other.topic)
        if shares is None:
            return on_one_wish or (len(acts) == 1 and not (self.wish and other.wish))
        return shares and len(acts - {None, "work"}) < 2


class Booking(NamedTuple):
    claim: Claim
    follow_up: FollowUp
    delay: float | None  # Seconds after the end of the call.
    line: int  # The last line before it.


class Refusal(NamedTuple):
    claim: Claim
    words: str
    reason: Reason
    at: datetime | None
    line: int


def wishes_for(claim: Claim, wishes: Sequence[Wish], taken: Sequence[Claim], is_timed: bool) -> list[Wish]:
    """The caller's times that may stand for a commitment, likeliest first. One's time does not justify another's."""
    latest = wishes[::-1]
    topic = claim.topic
    if not topic.act and not topic.words:
        return list(latest)
    held = {other.wish for other in taken if other.wish and not claim._replace(wish=other.wish).is_same(other)}
    own = [wish for wish in latest if wish.topic.act == topic.act and topic.act]
    named = [wish for wish in latest if wish.topic.words & topic.words]
    if claim.channel is Channel.PHONE:
        loose = [wish for wish in latest if wish.id not in held and wish.topic.act in _LOOSE[is_timed]]
        return [wish for wish in own if wish in named] + [wish for wish in own if wish not in named] or loose
    if own := [wish for wish in own if topic.act != "call" or wish in named]:
        return [wish for wish in own if wish in named] or [wish for wish in own if wish.id not in held]
    others = [wish for wish in latest if wish.topic.act != "call"]
    if any(wish in named for wish in others):
        return [wish for wish in others if wish in named]
    free = [wish for wish in others if wish.id not in held]
    if is_timed:
        return free or [wish for wish in latest if not topic.act and wish.id not in held]
    return [wish for wish in free if topic.act in (None, "visit") and wish.topic.act in (None, "visit")]
