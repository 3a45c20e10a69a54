"""Chooses the one instant at which something falls due."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from timewords.dating.line import Line
from timewords.dating.spans import Band, Span, Stretch, Window, instant, wall
from timewords.grammar.readings import DAY_MINUTES

_STEP = 15
_DAYS_TRIED = 400


class Pick(NamedTuple):
    at: datetime
    window: Window
    supplied: tuple[tuple[str, str], ...]


def is_ruled_out(moment: datetime, excluded: Sequence[Span]) -> bool:
    return any(span.holds(moment) for span in excluded)


def pick(span: Span, now: datetime, line: Line, excluded: Sequence[Span] = ()) -> Pick | None:
    """The span's best instant that is still to come and not ruled out."""
    zone = line._tz
    if isinstance(span, Stretch):
        if span.best < now.timestamp() - 0.001:
            return None
        return Pick(datetime.fromtimestamp(span.best, zone), next(span.windows(zone)), ())
    for day, minute, why in _candidates(span, now if span.zone is zone else now.astimezone(span.zone), line):
        at = instant(day, minute, span.zone).astimezone(zone)
        if excluded and is_ruled_out(at, excluded) or now.fold and at.timestamp() < now.timestamp():
            continue
        return Pick(at, span.window(day, zone, at), (*span.supplied, ("clock", why)) if why else span.supplied)
    return None


def aim(span: Span, now: datetime, line: Line) -> datetime:
    """The span's best instant, even if all of it has passed."""
    if isinstance(span, Stretch):
        return datetime.fromtimestamp(span.best, line._tz)
    if span.first < span.last or span.start < span.end:
        if found := pick(span, now, line):
            return found.at
    return instant(span.first, line._default if span.best is None else span.best, span.zone).astimezone(line._tz)


def _candidates(band: Band, now: datetime, line: Line) -> Iterator[tuple[int, int, str]]:
    """Days and minutes, best first: in calling hours on an open day, then in waking hours, then at any hour."""
    today, minute = wall(now)
    first = max(band.first, today - (band.end >= DAY_MINUTES))
    days = range(band.last, first - 1, -1) if band.deadline else range(first, band.last + 1)
    best = line._default if band.best is None else band.best
    why = "" if band.stated else "no exact time was said, so it is the usual one for this window"
    tiers = (line._open, True), (line._waking, False), ((0, 2 * DAY_MINUTES), False)
    for (opens, closes), open_days_only in tiers:
        for day in days[:_DAYS_TRIED]:
            if open_days_only and line._closed and line._is_closed(day):
                continue
            elapsed = (today - day) * DAY_MINUTES + minute + bool(now.second or now.microsecond)
            start, end = max(band.start, opens, elapsed), min(band.end, closes)
            if best >= elapsed and (band.stated or start <= best <= end):
                yield day, best, why
            if (
                start <= end
                and (band.start < band.end)
                and (best >= elapsed or day == days[-1] or band.deadline or band.stated)
            ):
                soonest = min(-(-(elapsed + _STEP) // _STEP) * _STEP, end)
                steps = [*range(max(start, soonest), end, _STEP), end]
                for step in sorted(steps, key=lambda step: (step % 60 != 0 and best >= elapsed, abs(step - best))):
                    yield day, step, "the usual time is past, closed or ruled out, so it is the nearest one that is not"


def fallback(now: datetime, line: Line, excluded: Sequence[Span] = ()) -> Pick:
    """The default time tomorrow, or as soon after as the line is open and the caller has not ruled out."""
    tomorrow = now.toordinal() + 1
    if not excluded and not line._closed and line._open[0] <= line._default <= line._open[1]:
        at = instant(tomorrow, line._default, line._tz)
        return Pick(at, Window(at, at), ())
    band = Band(tomorrow, tomorrow + _DAYS_TRIED, *line._open, None, line._tz)
    found = pick(band, now, line, excluded) or pick(band, now, line)
    assert found
    return Pick(found.at, Window(found.at, found.at), ())


def nearest_open(moment: datetime, now: datetime, line: Line) -> datetime | None:
    """The open time nearest to one that is outside the line's calling hours or open days; None if it is inside."""
    if not line.calling_hours and not line._closed:
        return None
    today, minute = wall(moment)
    opens, closes = line._open if line.calling_hours else (0, DAY_MINUTES - 1)
    if opens <= minute <= closes and not line._is_closed(today):
        return None
    opens, closes = line._open
    nearby = [
        instant(day, min(max(minute + (today - day) * DAY_MINUTES, opens), closes), line._tz)
        for day in range(today - 7, today + len(line._closed) * 7 + 2)
        if not line._is_closed(day)
    ]
    ahead = [one for one in nearby if one.timestamp() >= now.timestamp()]
    return min(ahead, key=lambda one: abs(one.timestamp() - moment.timestamp()), default=None)
