"""The ways in which recordings write a time."""

import re
from datetime import UTC, datetime, timedelta

from timewords.errors import TimewordsError
from timewords.transcripts.fields import brief
from timewords.transcripts.model import Stamp

_ELAPSED = re.compile(r"(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d+)?)")
_UNPADDED_HOUR = re.compile(r"(?<=\d\d) (?=\d:)")
# No call lasts six hours, and none was recorded before 1973, so a number's size tells its unit.
_LONGEST_CALL, _EPOCH_SECONDS, _EPOCH_MILLISECONDS = 6 * 3600, 1e8, 1e11


def stamp(value: object) -> Stamp:
    """ISO text, Unix seconds or milliseconds, or a time into the call: `75.2`, `01:15.200`."""
    if value is None or isinstance(value, datetime):
        return value
    written = str(value).strip()
    try:
        if elapsed := _ELAPSED.fullmatch(written):
            hours, minutes, seconds = (float(part.replace(",", ".")) for part in elapsed.groups("0"))
            return _from_number(hours * 3600 + minutes * 60 + seconds)
        if isinstance(value, float | int):
            return _from_number(value)
        return datetime.fromisoformat(_UNPADDED_HOUR.sub(" 0", written.upper())) if written else None
    except (ValueError, OverflowError, OSError):
        raise TimewordsError(
            f"cannot read the timestamp {brief(value)}. Write it as 2026-09-16T14:20:00, "
            "or as seconds into the call, up to six hours."
        ) from None


def moment(value: object) -> datetime | None:
    """A stamp that must hold a date."""
    found = stamp(value)
    if isinstance(found, timedelta):
        raise TimewordsError(f"the call's start needs a date, such as 2026-09-16T14:20:00, not {brief(value)}")
    return found


def _from_number(number: float) -> Stamp:
    if number < _LONGEST_CALL:
        return timedelta(seconds=number)
    if number < _EPOCH_SECONDS:
        raise ValueError("a time of day, a spreadsheet's day number, or milliseconds into the call")
    return datetime.fromtimestamp(number if number < _EPOCH_MILLISECONDS else number / 1000, UTC)
