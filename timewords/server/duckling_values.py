"""Mentions as Duckling's values. A value is an instant and a grain, and an interval ends just before its `to`."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from timewords import Line, Mention, Window, resolve
from timewords.grammar.readings import Clock, Day, Delay, Length, Part, Reading
from timewords.views import Json

_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_MONTH_SECONDS = {"month": 30 * 86_400, "year": 365 * 86_400}  # As Duckling normalises them.
_MOST_VALUES = 3
_MINUTE = timedelta(minutes=1)


def time_value(mention: Mention, now: datetime, line: Line) -> Json | None:
    found = [
        (reading, window)
        for reading in mention.readings
        for window in resolve(replace(mention, readings=(reading,)), now=now, line=line)
    ]
    ahead = [(reading, window) for reading, window in found if window.end >= now]
    values = [_value(reading, window, now, mention.text) for reading, window in (ahead or found)[:_MOST_VALUES]]
    return {**values[0], "values": values} if values else None


def duration_value(mention: Mention) -> Json | None:
    """The length, or the far end of a range of lengths, in the largest unit that counts it whole."""
    length = next(filter(None, map(_length, mention.readings)), None)
    if not length or not any(length):
        return None
    seconds = abs(round(length.minutes * 60)) + abs(length.days + length.workdays) * _SECONDS["day"]
    if length.months and not seconds:
        unit, count = ("month", abs(length.months)) if length.months % 12 else ("year", abs(length.months) // 12)
        seconds = count * _MONTH_SECONDS[unit]
    else:
        seconds += abs(length.months) * _MONTH_SECONDS["month"]
        unit, count = next((unit, seconds // size) for unit, size in _SECONDS.items() if seconds % size == 0)
    normalised = {"value": seconds, "unit": "second"}
    return {"type": "value", "value": count, "unit": unit, unit: count, "normalized": normalised}


def _length(reading: Reading) -> Length | None:
    if reading.length:
        return reading.length[1] or reading.length[0]
    if reading.delay:
        return Length(reading.delay.until or reading.delay.minutes)
    return (reading.day.until or reading.day).plus if reading.day else None


def _value(reading: Reading, window: Window, now: datetime, words: str) -> Json:
    if reading.delay:
        return _delay(reading.delay, window, now)
    if reading.clock:
        is_to_the_minute = reading.zone is not None or ":" in words  # `17:00` is finer than `5pm`.
        return _clock(reading.clock, is_to_the_minute, window, now)
    if reading.part:
        return _part(reading.part, window, now)
    return _days(reading.day or Day(), window, now)


def _delay(delay: Delay, window: Window, now: datetime) -> Json:
    grain = "minute" if delay.minutes and delay.minutes % 60 == 0 else "second"  # One finer than the unit said.
    start, end = (one.replace(second=0) if grain == "minute" else one for one in (window.start, window.end))
    if delay.bound:
        return _interval(window.start, end, "second")
    return _point(start, grain) if start == end else _interval(start, _after(end, grain), grain)


def _clock(clock: Clock, is_to_the_minute: bool, window: Window, now: datetime) -> Json:
    is_whole = clock.minutes % 60 == 0 and not (clock.until and clock.until.minutes % 60)
    grain = "hour" if is_whole and not is_to_the_minute else "minute"
    if clock.until:
        return _interval(window.start, _after(window.end, grain), grain)
    if clock.bound:
        return _bounded(clock.bound, window.start, window.end, grain, now)
    return _point(window.start + (window.end - window.start) / 2, grain)  # `Around five` is five.


def _part(part: Part, window: Window, now: datetime) -> Json:
    grain = "minute" if window.start.minute else "hour"
    if part.bound:
        return _bounded(part.bound, window.start, window.end, grain, now)
    return _interval(window.start, window.end, grain)


def _days(day: Day, window: Window, now: datetime) -> Json:
    start, end = window.start, window.end + _MINUTE
    if day.bound:
        return _bounded(day.bound, start, end, "day", now)
    days = (end.date() - start.date()).days
    if days == 1 and day.offset == 0 and day.plus and day.plus.days % 7:
        return _point(start.replace(hour=now.hour), "hour")  # Duckling keeps the hour for `in 3 days`.
    months = (end.year - start.year) * 12 + end.month - start.month if start.day == end.day == 1 else 0
    whole = {
        "day": days == 1,
        "week": days == 7 and start.weekday() == 0,
        "month": months == 1,
        "year": months == 12 and start.month == 1,
    }
    grain = next((grain for grain, fits in whole.items() if fits), None)
    return _point(start, grain) if grain else _interval(start, end, "day")


def _bounded(bound: str, start: datetime, end: datetime, grain: str, now: datetime) -> Json:
    if bound == "by":
        return _interval(now if start < now < end else start, end, "second")
    return _interval(None, end, grain) if bound == "before" else _interval(start, None, grain)


def _after(moment: datetime, grain: str) -> datetime:
    return (moment.astimezone(UTC) + timedelta(seconds=_SECONDS[grain])).astimezone(moment.tzinfo)


def _point(moment: datetime, grain: str) -> Json:
    return {"type": "value", **_instant(moment, grain)}


def _interval(start: datetime | None, end: datetime | None, grain: str) -> Json:
    ends = {"from": start, "to": end}
    return {"type": "interval", **{name: _instant(moment, grain) for name, moment in ends.items() if moment}}


def _instant(moment: datetime, grain: str) -> Json:
    return {"value": moment.replace(microsecond=0).isoformat(timespec="milliseconds"), "grain": grain}
