"""What a tool call tells the model."""

from timewords.call import messages
from timewords.tools.books import Entry

_REFUSED = "NOT recorded"
_NOT_STORED = (
    f"{_REFUSED}: the booking could not be saved. Try once more; if that fails too, tell the caller that it is not "
    "booked."
)
_NOTHING = "Nothing was scheduled, because these words ask for no follow-up."


def unusable(cause: Exception) -> str:
    return f"{_REFUSED}: nothing was booked, because {cause}."


def result(entries: list[Entry], lost: set[str], zone: str) -> str:
    """One line for each commitment. Refusals go first, so that a mixed result cannot be taken for a success."""
    lines = [_line(one, lost, zone) for one in entries]
    if len(lines) > 1:
        lines = [
            f"{line} (This line is only about {messages.quoted(one.words)}.)"
            for line, one in zip(lines, entries, strict=True)
        ]
    return "\n".join(sorted(lines, key=lambda line: not line.startswith(_REFUSED))) or _NOTHING


def _line(entry: Entry, lost: set[str], zone: str) -> str:
    if entry.follow_up and entry.follow_up.id in lost:
        return _NOT_STORED
    if entry.follow_up and not entry.verdict.booked:
        return messages.booked(entry.follow_up.due_at, zone, None, True)
    return entry.verdict.message
