"""JSON: tells the vendors apart by their fields."""

import json
import re
from collections.abc import Iterator

from timewords.errors import TimewordsError
from timewords.transcripts import deepgram, messages, plain, retell, sarvam, vapi
from timewords.transcripts.fields import brief, get, text
from timewords.transcripts.model import Transcript
from timewords.transcripts.stamps import moment

_READERS = (
    (vapi.MARKS, vapi.read),
    (retell.MARKS, retell.read),
    (deepgram.MARKS, deepgram.read),
    (sarvam.MARKS, sarvam.read),
    (messages.HISTORY, messages.read),
)
_ENVELOPES = ("message", "call")  # Of Vapi's and Retell's webhooks.
_VALUE_START = re.compile(r"\S")


def read(written: str) -> list[Transcript]:
    """One call, a list of calls, or JSON Lines of calls or of one call's messages."""
    values = list(_values(written))
    records = values[0] if len(values) == 1 and isinstance(values[0], list) else values
    if any(map(messages.is_message, records)):
        return [messages.read(records)]
    return [read_record(record) for record in records]


def read_record(record: object) -> Transcript:
    """One call, as parsed JSON."""
    if isinstance(record, list):
        return messages.read(record)
    for inner in (record, *(get(record, name) for name in _ENVELOPES)):
        for marks, reader in _READERS:
            if get(inner, *marks) is not None:
                return reader(inner)
    if get(record, "request_id") and get(record, "transcript") is not None:
        raise TimewordsError("this Sarvam response has no speakers. Ask Sarvam for with_diarization=true.")
    if isinstance(written := get(record, "transcript"), str):  # Bolna's record of an execution.
        found = plain.read(written)
        started_at = moment(get(record, "started_at", "now", "created_at")) or found.started_at
        return found._replace(id=text(record, "id", "call_id") or None, started_at=started_at)
    shown = f"with the keys {brief(list(record))}" if isinstance(record, dict) else brief(record)
    raise TimewordsError(f"JSON {shown} is not chat messages, nor a call from Vapi, Retell, Deepgram, Sarvam or Bolna")


def _values(written: str) -> Iterator[object]:
    decoder, end = json.JSONDecoder(), 0
    try:
        while start := _VALUE_START.search(written, end):
            value, end = decoder.raw_decode(written, start.start())
            yield value
    except ValueError as error:
        raise TimewordsError(f"not valid JSON: {error}") from None
    except RecursionError:
        raise TimewordsError("the JSON is nested too deeply") from None
