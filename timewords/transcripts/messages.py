"""Chat histories: OpenAI-style messages, LiveKit items and Pipecat contexts."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from timewords.errors import TimewordsError
from timewords.transcripts.fields import brief, get, rows, text, tool_call
from timewords.transcripts.model import Entry, Speech, Transcript
from timewords.transcripts.speakers import UNSPOKEN, label
from timewords.transcripts.stamps import moment, stamp
from timewords.transcripts.tools import RECORD, promised

HISTORY = ("messages", "items", "turns", "chat_history.items")
_RESULT_ROLES = ("tool", "function")
_STILL_RUNNING = "IN_PROGRESS"  # Pipecat's stand-in for a result.


def read(history: Any) -> Transcript:
    """A list of messages, or an object that holds one."""
    messages = _messages_in(history)
    answered = {text(one, "tool_call_id", "call_id") for one in messages if _is_result(one)}
    entries = [entry for message in messages for entry in _entries(message, answered)]
    if not isinstance(history, Mapping):
        return Transcript(entries)
    started_at, ended_at = moment(get(history, "started_at", "now")), stamp(get(history, "ended_at"))
    return Transcript(entries, text(history, "id", "call_id", "job_id") or None, started_at, ended_at)


def is_message(record: object) -> bool:
    return get(record, "role", "speaker") is not None or get(record, "type") == "function_call"


def _messages_in(history: Any) -> list[Any]:
    if hasattr(history, "get_messages"):
        return list(history.get_messages())
    if isinstance(items := getattr(history, "items", None), list):  # LiveKit's `messages` leaves out the tool calls.
        return items
    if get(history, *HISTORY) is not None:
        return list(rows(history, *HISTORY))
    if isinstance(history, str | bytes | Mapping) or not isinstance(history, Iterable):
        raise TimewordsError(f"messages must be a list of messages or a chat context, not {brief(history)}")
    return list(history)


def _is_result(message: object) -> bool:
    is_result = get(message, "role") in _RESULT_ROLES or get(message, "type") == "function_call_output"
    return bool(is_result and get(message, "content") != _STILL_RUNNING)


def _entries(message: object, answered: set[str]) -> Iterator[Entry]:
    role, speaker = label(text(message, "role")), text(message, "role", "speaker")
    at = stamp(get(message, "created_at", "at", "timestamp"))
    if role in _RESULT_ROLES or label(speaker) in UNSPOKEN or get(message, "exclude_from_transcript"):
        return
    if label(speaker) == "tool":
        call = promised(text(message, "promise", "text"), at)
        yield call if get(message, "when") is None else tool_call({"name": RECORD, "arguments": message}, at)
    elif speaker:
        if words := _words(get(message, "content", "text", "message")):
            yield Speech(speaker, words, at, get(message, "interrupted") is True)
        for one in rows(message, "tool_calls"):
            yield tool_call(one, at)._replace(answered=text(one, "id") in answered)
    elif get(message, "type") == "function_call":
        yield tool_call(message, at)._replace(answered=text(message, "call_id") in answered)
    elif get(message, "type", "llm") is None:  # Results, hand-offs and one model's private messages say nothing.
        raise TimewordsError(f"a message needs a 'role', and this has none: {brief(message)}")


def _words(content: object) -> str:
    parts = content if isinstance(content, list | tuple) else [content]
    words = (str(part) if isinstance(part, str | int | float) else text(part, "text", "transcript") for part in parts)
    return " ".join(filter(None, words)).strip()
