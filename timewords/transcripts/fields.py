"""Fields of a vendor's record, which may be parsed JSON or the SDK's own object."""

import json
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

from timewords.errors import TimewordsError
from timewords.transcripts.model import Stamp, ToolCall

_REPR = reprlib.Repr()
_REPR.maxstring = _REPR.maxother = 60
brief = _REPR.repr  # A value for an error message, of bounded length.


def get(record: object, *names: str) -> Any:
    """The first of these fields that is set. A dot reaches inside: `artifact.messages`."""
    for name in names:
        value = record
        for key in name.split("."):
            if isinstance(value, Mapping):
                value = value.get(key)
            else:
                value = None if isinstance(value, str | list) else getattr(value, key, None)
        if value is not None:
            return value
    return None


def rows(record: object, *names: str) -> Sequence[Any]:
    value = get(record, *names)
    if not isinstance(value, list | tuple | None):
        raise TimewordsError(f"{names[0]!r} must be a list, not {brief(value)}")
    return value or ()


def text(record: object, *names: str) -> str:
    value = get(record, *names)
    if not isinstance(value, str | int | float | None):
        raise TimewordsError(f"{names[0]!r} must be text, not {brief(value)}")
    return "" if value is None else str(value)


def tool_call(record: object, at: Stamp = None) -> ToolCall:
    """A name and arguments, bare or inside `function`. The arguments may be JSON text."""
    name, arguments = text(record, "function.name", "name"), get(record, "function.arguments", "arguments")
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments)
        except (ValueError, RecursionError):
            arguments = None  # Models do write broken JSON. It matters only if this is the booking tool.
    return ToolCall(name, arguments if isinstance(arguments, Mapping) else {}, at)
