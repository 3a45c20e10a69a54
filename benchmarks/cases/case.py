"""One labelled case, whichever format it came from."""

from datetime import date, datetime, time
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Asia/Kolkata")
DEFAULT_NOW = datetime(2026, 9, 16, 14, 20, tzinfo=ZONE)
OWN = "corpus"  # The source of every YAML case.
TASKS = ("spans", "due", "guard", "channel", "entity", "calls")
SPEAKERS = ("caller", "voice", "tool")
CHANNELS = ("phone", "task", "none")
ENTITIES = ("phone", "email", "code")


class Case(NamedTuple):
    """What `expect` holds depends on the task.

    spans: the offsets of each time expression. due: the acceptable times, and none for the fallback.
    guard: whether `text`, the `when`, is booked. channel: its name. entity: the values heard, and each read-back's
    result. calls: each follow-up's channel and time, and the number of unbooked promises.
    """

    task: str
    expect: Any
    text: str = ""
    turns: tuple[tuple[str, str], ...] = ()
    now: datetime = DEFAULT_NOW
    kind: str = ""
    source: str = OWN
    collection: str = ""
    variety: str = ""
    place: str = ""

    @property
    def words(self) -> str:
        return " / ".join(filter(None, [*(f"{speaker}: {text}" for speaker, text in self.turns), self.text]))

    @property
    def language(self) -> str:
        return self.variety.partition("-")[0]


def local(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.astimezone(ZONE) if moment.tzinfo else moment.replace(tzinfo=ZONE)


def stamp(moment: datetime) -> str:
    return f"{moment.astimezone(ZONE):%Y-%m-%dT%H:%M}"


def expected_time(text: str) -> str:
    """An instant, a date, a clock time or a window `a/b`, in the one spelling that `is_at` compares."""
    if "/" in text:
        start, end = (_instant(one.strip()) for one in text.split("/"))
        if start > end:
            raise ValueError(f"the window {text!r} ends before it starts")
        return f"{start}/{end}"
    if ":" not in text:
        return date.fromisoformat(text).isoformat()
    return _instant(text) if "-" in text else f"{time.fromisoformat(text.zfill(5)):%H:%M}"


def _instant(text: str) -> str:
    if ":" not in text:
        raise ValueError(f"{text!r} has no clock time")
    return stamp(local(text))


def is_at(moment: str, expected: str) -> bool:
    start, _, end = expected.partition("/")
    return start <= moment <= end if end else expected in (moment, *moment.split("T"))
