"""Times that are ruled out."""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from typing import TypeVar

from timewords.dating.calendar import Days
from timewords.dating.spans import Band, Span
from timewords.records import record


@record
class Barrier:
    spans: Sequence[Span]
    first: int  # The days that the spans touch in the line's zone. Most moments are on none, which is quick to tell.
    last: int


B = TypeVar("B", bound=Barrier)


def days_of(spans: Iterable[Span], zone: tzinfo) -> Days:
    days = [day for span in spans for day in span.outer_days(zone)]
    return min(days, default=0), max(days, default=0)


def barring(moment: datetime, barriers: Sequence[B]) -> B | None:
    """The first barrier that holds a moment, which is given in the line's zone."""
    day = moment.toordinal()
    for barrier in barriers:
        if day <= barrier.last and day >= barrier.first:
            for span in barrier.spans:
                if span.holds(moment):
                    return barrier
    return None


def covers(barriers: Sequence[Barrier], day: int, start: int, end: int, zone: tzinfo) -> bool:
    """Whether all these minutes are surely ruled out, which spares trying them one by one."""
    spans = [span for barrier in barriers if barrier.first <= day <= barrier.last for span in barrier.spans]
    bands = [span for span in spans if isinstance(span, Band) and span.zone is zone]
    for first, last in sorted([minutes for band in bands for minutes in band.minutes_on(day)]):
        if first <= start <= last:
            start = last + 1
    return start > end
