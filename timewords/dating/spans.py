"""Sets of instants: the same hours on a run of days, or a stretch after a delay."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple

from timewords.grammar.readings import DAY_MINUTES
from timewords.plain import Result

_MINUTE = timedelta(minutes=1)
_MOST_WINDOWS = 62


@dataclass(frozen=True, slots=True)
class Window(Result):
    """The instants from `start` to `end`, both included. An exact time has the two equal."""

    start: datetime
    end: datetime

    def __str__(self) -> str:
        return " to ".join(dict.fromkeys(moment.isoformat(" ", "minutes") for moment in (self.start, self.end)))


def instant(day: int, minute: int, zone: tzinfo) -> datetime:
    """A wall time that the clocks skip moves on by the gap. One that they repeat is its first occurrence."""
    wall = datetime.combine(datetime.fromordinal(day + minute // DAY_MINUTES), _TIMES[minute % DAY_MINUTES], zone)
    return wall.astimezone(UTC).astimezone(zone)


_TIMES = [(datetime.min + minute * _MINUTE).time() for minute in range(DAY_MINUTES)]


def wall(moment: datetime) -> tuple[int, int]:
    return moment.toordinal(), moment.hour * 60 + moment.minute


class Band(NamedTuple):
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
    supplied: tuple[tuple[str, str], ...] = ()  # What was not said, and why it was taken so.

    def day_of(self, moment: datetime) -> int | None:
        """The day of the run whose hours hold the moment."""
        day, minute = wall(moment.astimezone(self.zone))
        for back in (0, 1):
            if self.first <= day - back <= self.last:
                if self.start <= minute + back * DAY_MINUTES <= self.end:
                    return day - back
                if self.stated and self.best is not None and minute - 120 <= self.best - back * DAY_MINUTES < minute:
                    if wall(instant(day - back, self.best, self.zone)) == (day, minute):
                        return day - back  # The clocks skipped the stated time.
        return None

    def holds(self, moment: datetime) -> bool:
        return self.day_of(moment) is not None

    def window(self, day: int, zone: tzinfo, at: datetime | None = None) -> Window:
        if at and self.start == self.end:
            return Window(at, at)
        whole = self.end - self.start == DAY_MINUTES - 1
        start = instant(self.first if whole else day, self.start, self.zone)
        end = instant(self.last if whole else day, self.end, self.zone)
        return Window(start.astimezone(zone), end.astimezone(zone))

    def windows(self, zone: tzinfo) -> Iterator[Window]:
        whole = self.end - self.start == DAY_MINUTES - 1
        last = self.first if whole else min(self.last, self.first + _MOST_WINDOWS - 1)
        return (self.window(day, zone) for day in range(self.first, last + 1))


class Stretch(NamedTuple):
    """Instants as POSIX timestamps, because a delay takes no notice of the wall clock."""

    start: float
    end: float
    best: float

    def holds(self, moment: datetime) -> bool:
        return self.start <= moment.timestamp() <= self.end

    def windows(self, zone: tzinfo) -> Iterator[Window]:
        yield Window(datetime.fromtimestamp(self.start, zone), datetime.fromtimestamp(self.end, zone))


Span = Band | Stretch
