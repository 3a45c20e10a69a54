"""A conversation as it was recorded, whatever the format."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

# A date and time, which is in the line's zone if it is naive, or a time since the start of the call.
Stamp = datetime | timedelta | None


class Speech(NamedTuple):
    """One spoken line. `speaker` is the recording's own label."""

    speaker: str
    text: str
    at: Stamp = None
    interrupted: bool = False


class ToolCall(NamedTuple):
    name: str
    arguments: Mapping[str, object]
    at: Stamp = None
    answered: bool = True  # False while the tool is still running.


Entry = Speech | ToolCall


class Transcript(NamedTuple):
    entries: Sequence[Entry]
    id: str | None = None
    started_at: datetime | None = None
    ended_at: Stamp = None
    transcribed_at: datetime | None = None  # The best guess at the start, if there is no other.
