"""A Retell call."""

from collections.abc import Iterator

from timewords.transcripts.fields import get, rows, text, tool_call
from timewords.transcripts.model import Entry, Speech, Transcript
from timewords.transcripts.speakers import ROLES, label
from timewords.transcripts.stamps import moment, stamp

MARKS = ("transcript_with_tool_calls", "transcript_object")


def read(call: object) -> Transcript:
    entries = [entry for utterance in rows(call, *MARKS) for entry in _entries(utterance)]
    started_at, ended_at = moment(get(call, "start_timestamp")), stamp(get(call, "end_timestamp"))
    return Transcript(entries, text(call, "call_id") or None, started_at, ended_at)


def _entries(utterance: object) -> Iterator[Entry]:
    role = label(text(utterance, "role"))
    is_spoken = role in ROLES or get(utterance, "words") is not None  # Texts and tool results have no timed words.
    if role == "tool_call_invocation":
        yield tool_call(utterance)
    elif is_spoken and (words := text(utterance, "content")):
        first_word = next(iter(rows(utterance, "words")), None)
        yield Speech(role, words, stamp(get(first_word, "start")))
