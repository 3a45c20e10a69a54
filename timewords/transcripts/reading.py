"""Reads transcripts in any format, from text in memory."""

import re

from timewords import limits
from timewords.errors import TimewordsError
from timewords.transcripts import plain, records, table, webvtt
from timewords.transcripts.model import Transcript

_JSON = re.compile(r"\s*(\{|\[\s*[\[\]{])")
_WEBVTT = re.compile(r"\s*WEBVTT", re.IGNORECASE)


def read_transcripts(content: str | bytes, suffix: str = "") -> list[Transcript]:
    """Every call in the content. A file's `suffix` settles the format where the content does not."""
    limits.enforce(len(content), limits.TRANSCRIPT_BYTES, "bytes in a transcript")
    try:
        text = content.decode("utf-8-sig") if isinstance(content, bytes) else content.removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise TimewordsError(f"not UTF-8 text (at byte {error.start}). Save it as UTF-8.") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise TimewordsError("the transcript is empty")
    if _JSON.match(text) or suffix in (".json", ".jsonl", ".ndjson"):
        found = records.read(text)
    elif _WEBVTT.match(text) or suffix == ".vtt":
        found = [webvtt.read(text)]
    elif suffix in (".csv", ".tsv") or table.header_of(text):
        found = table.read(text)
    else:
        found = [plain.read(text)]
    if not found:
        raise TimewordsError("the transcript holds no call")
    return found


def read_transcript(content: str | bytes) -> Transcript:
    """The one call in the content."""
    first, *others = read_transcripts(content)
    if others:
        raise TimewordsError(f"expected one call, and found {len(others) + 1}")
    return first
