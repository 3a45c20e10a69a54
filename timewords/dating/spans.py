"""Sets of instants: the same hours on a run of days, or a stretch after a delay."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache

from timewords.grammar.readings import DAY_MINUTES
from timewords.plain import Result
from timewords.records import record

_MOST_WINDOWS = 62
_GAPS = range(181)  # Minutes, besides a whole day.

Supplied = tuple[tuple[str, str], ...]  # Each field that was not said, and why it was taken so.


@dataclass(frozen=True, slots=True)
class Window(Result):
    """The instants from `start` to `end`, both included. An exact time has the two equal."""

    start: datetime
    end: datetime

    def __str__(self) -> str:
        return " to ".join(dict.fromkeys(moment.isoformat(" ", "minutes") for moment in (self.start, self.end)))


@lru_cache(1024)
def instant(day: int, minute: int, zone: tzinfo) -> datetime:
    """A wall time that the clocks skip moves on by the gap. One that they repeat is its first occurrence."""
    wall = datetime.fromordinal(day).replace(tzinfo=zone) + timedelta(minutes=minute)
    return wall.astimezone(UTC).astimezone(zone)


@lru_cache(1024)
def window_between(first: int, start: int, last: int, end: int, zone: tzinfo, shown_in: tzinfo) -> Window:
    return Window(instant(first, start, zone).astimezone(shown_in), instant(last, end, zone).astimezone(shown_in))


def wall(moment: datetime) -> tuple[int, int]:
    return moment.toordinal(), moment.hour * 60 + moment.minute


def upcoming(moment: datetime) -> tuple[int, int]:
    """The day, and its first minute that has not yet begun or is just beginning."""
    return moment.toordinal(), moment.hour * 60 + moment.minute + (1 if moment.second or moment.microsecond else 0)


@record
class Band:
    """The same minutes on each day of a run. Minutes past 24:00 fall in the next day's small hours."""

    first: int
    last: int
    start: int
    end: int
    best: int | None  # The minute to aim for, or None for the line's default.
    zone: tzinfo
    stated: bool = False  # Whether the caller gave `best`, which is then never moved.
    exact: bool = False  # Whether the caller gave both ends, which then outrank waking hours.
    deadline: bool = False  # Whether later days are better.
    supplied: Supplied = ()

    def holds(self, moment: datetime) -> bool:
        if not self.first - 2 <= moment.toordinal() <= self.last + 2:
            return False  # In any zone.
        today, now = wall(moment.astimezone(self.zone))
        for day, minute in (today, now), (today - 1, now + DAY_MINUTES):
            if self.first <= day <= self.last and (self.start <= minute <= self.end or self._skips_to(day, minute)):
                return True
        return False

    def _skips_to(self, day: int, minute: int) -> bool:
        """Whether the clocks skipped the stated time, and moved it to this one."""
        if not self.stated or self.best is None or (minute - self.best) % DAY_MINUTES not in _GAPS:
            return False
        return wall(instant(day, self.best, self.zone)) == divmod(day * DAY_MINUTES + minute, DAY_MINUTES)

    def window(self, day: int, zone: tzinfo) -> Window:
        if self.end - self.start == DAY_MINUTES - 1:
            return window_between(self.first, self.start, self.last, self.end, self.zone, zone)
        return window_between(day, self.start, day, self.end, self.zone, zone)

    def windows(self, zone: tzinfo) -> Iterator[Window]:
        whole = self.end - self.start == DAY_MINUTES - 1
        last = self.first if whole else min(self.last, self.first + _MOST_WINDOWS - 1)
        return (self.window(day, zone) for day in range(self.first, last + 1))


@record
class Stretch:
    """Instants as POSIX timestamps, because a delay takes no notice of the wall clock."""

    start: float
    end: float
    best: float

    def holds(self, moment: datetime) -> bool:
        return self.start <= moment.timestamp() <= self.end

    def window(self, _: int, zone: tzinfo) -> Window:
        return Window(datetime.fromtimestamp(self.start, zone), datetime.fromtimestamp(self.end, zone))

    def windows(self, zone: tzinfo) -> Iterator[Window]:
        yield self.window(0, zone)


Span = Band | Stretch
