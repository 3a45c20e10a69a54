"""A box around some spans. Most times fall outside it, which is far quicker to tell than asking each span."""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from typing import Protocol, TypeVar

from timewords.dating.calendar import LAST_DAY
from timewords.dating.spans import STEADY, Band, Span, Stretch
from timewords.grammar.readings import DAY_MINUTES

Hull = tuple[int, int, int, int]  # The first and the last day, and the first and the last minute of each.
_EVERYWHERE = 0, 2 * LAST_DAY, 0, DAY_MINUTES


class Hulled(Protocol):
    @property
    def hull(self) -> Hull: ...


H = TypeVar("H", bound=Hulled)


def hull_of(spans: Iterable[Span], zone: tzinfo) -> Hull:
    """It is never too small. A delay has no bounds, because it moves on while the call lasts."""
    first, last, start, end = LAST_DAY, 0, DAY_MINUTES, 0
    for span in spans:
        if type(span) is not Band or span.zone is not zone:
            return _EVERYWHERE
        may_run_on = span.end >= DAY_MINUTES or (span.stated and span.best not in STEADY)
        if may_run_on:  # Past midnight, or past a gap in the clocks.
            last, start, end = max(last, span.last + 1), 0, DAY_MINUTES
        first = span.first if span.first < first else first
        last = span.last if span.last > last else last
        start = span.start if span.start < start else start
        end = span.end if span.end > end else end
    return first, last, start, end


def fixed_hull_of(spans: Sequence[Span], zone: tzinfo) -> Hull:
    """The same, for spans whose delays stay where they are."""
    return hull_of([span.as_band(zone) if isinstance(span, Stretch) else span for span in spans], zone)


def around(moment: datetime, hulled: Iterable[H]) -> list[H]:
    """Those that may hold a moment, which is given in their hulls' zone."""
    found, day, minute = [], moment.toordinal(), moment.hour * 60 + moment.minute
    for one in hulled:
        first, last, start, end = one.hull
        if day <= last and day >= first and minute <= end and minute >= start:
            found.append(one)
    return found


def meets_any(hull: Hull, hulled: Iterable[Hulled]) -> bool:
    own_first, own_last, own_start, own_end = hull
    for one in hulled:
        first, last, start, end = one.hull
        if own_first <= last and own_last >= first and own_start <= end and own_end >= start:
            return True
    return False
