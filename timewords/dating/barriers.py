"""Times that are ruled out."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from typing import TypeVar

from timewords.dating.hulls import Hull
from timewords.dating.spans import Band, Span
from timewords.records import record


@record
class Barrier:
    spans: Sequence[Span]
    hull: Hull


B = TypeVar("B", bound=Barrier)


def barring(moment: datetime, barriers: Sequence[B]) -> B | None:
    """The first barrier that holds a moment, which is given in the line's zone."""
    day, minute = moment.toordinal(), moment.hour * 60 + moment.minute
    for barrier in barriers:  # As `hulls.around`, but with no list to build.
        first, last, start, end = barrier.hull
        if day <= last and day >= first and minute <= end and minute >= start:
            for span in barrier.spans:
                if span.holds(moment):
                    return barrier
    return None


def covers(barriers: Sequence[Barrier], day: int, start: int, end: int, zone: tzinfo) -> bool:
    """Whether all these minutes are surely ruled out, which spares trying them one by one."""
    spans = [span for barrier in barriers if barrier.hull[0] <= day <= barrier.hull[1] for span in barrier.spans]
    bands = [span for span in spans if isinstance(span, Band) and span.zone is zone]
    for first, last in sorted([minutes for band in bands for minutes in band.minutes_on(day)]):
        if first <= start <= last:
            start = last + 1
    return start > end
