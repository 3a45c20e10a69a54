"""A Vapi call, or its end-of-call report."""

from collections.abc import Iterator

from timewords.transcripts.fields import get, rows, text, tool_call
from timewords.transcripts.model import Entry, Speech, Transcript
from timewords.transcripts.speakers import UNSPOKEN, label
from timewords.transcripts.stamps import moment, stamp

MARKS = ("artifact.messages", "startedAt")
_UNSPOKEN = UNSPOKEN | {"tool", "tool_calls", "tool_call_result"}


def read(call: object) -> Transcript:
    entries = [entry for message in rows(call, "artifact.messages", "messages") for entry in _entries(message)]
    started_at = moment(get(call, "startedAt", "call.startedAt"))
    return Transcript(entries, text(call, "id", "call.id") or None, started_at, stamp(get(call, "endedAt")))


def _entries(message: object) -> Iterator[Entry]:
    role, at = text(message, "role"), stamp(get(message, "time", "secondsFromStart"))
    if label(role) not in _UNSPOKEN and (words := text(message, "message")):
        yield Speech(role, words, at)
    for one in rows(message, "toolCalls"):
        yield tool_call(one, at)
