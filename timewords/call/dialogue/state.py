"""What stands at one point in a call. It is immutable, so a turn that grows is simply heard again."""

from datetime import datetime
from typing import NamedTuple

from timewords.call.dialogue.questions import Question
from timewords.call.turns import Quote
from timewords.dating.spans import Span
from timewords.grammar.wishes import Option
from timewords.routing.commitments import Topic

# The oldest are forgotten beyond these, which keeps the cost of a line flat.
MOST_WISHES = 16
MOST_EXCLUSIONS = 24
MOST_QUOTES = 4


class Wish(NamedTuple):
    """The time that the caller wants, or has agreed to, for one commitment."""

    id: str
    topic: Topic
    options: tuple[Option, ...]
    said_at: datetime  # Relative days and delays count from here.
    quotes: tuple[Quote, ...]
    agreed: bool = False
    is_remark: bool = False  # Whether it was only told of some other matter: `my flight is on Friday`.


class Exclusion(NamedTuple):
    spans: list[Span]
    act: str | None  # `Don't call tomorrow` does not stop an email.
    names_day: bool
    names_time: bool
    quotes: tuple[Quote, ...]

    def binds(self, act: str | None) -> bool:
        return not self.act or not act or (self.act == "call") == (act == "call")


class ReadBack(NamedTuple):
    """A time that the voice was given to ask about, and the commitment that it is for."""

    at: datetime
    topic: Topic
    wish: str | None


class State(NamedTuple):
    wishes: tuple[Wish, ...] = ()  # The one under discussion is last.
    exclusions: tuple[Exclusion, ...] = ()
    offers: tuple[Wish, ...] = ()  # What would stand if the caller agreed.
    is_put: bool = False  # Whether a yes now would be a yes to the offers.
    is_amended: bool = False  # Whether the caller's last no was about something else.
    question: Question = Question()
    topic: Topic = Topic()  # What the voice was speaking of.
    read_back: ReadBack | None = None
    declined: Wish | None = None  # The offer that was just turned down. The next may be on the same day.

    def with_wish(self, wish: Wish) -> "State":
        others = [one for one in self.wishes if one.id != wish.id]
        return State((*others[1 - MOST_WISHES :], wish), *self[1:])

    def excluded(self, act: str | None) -> list[Span]:
        return [span for one in self.exclusions if one.binds(act) for span in one.spans]
