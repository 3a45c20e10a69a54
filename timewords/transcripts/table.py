"""CSV, with a row for each line. A `call_id` column lets one file hold many calls."""

import csv
import io
import re
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from timewords.errors import TimewordsError
from timewords.transcripts.fields import brief, tool_call
from timewords.transcripts.model import Entry, Speech, Transcript
from timewords.transcripts.speakers import UNSPOKEN, label
from timewords.transcripts.stamps import stamp
from timewords.transcripts.tools import promised

_COLUMNS = {
    "speaker": ("speaker", "role", "speakerid"),
    "text": ("text", "content", "message", "transcript", "utterance"),
    "time": ("timestamp", "at", "time", "start", "starttime", "seconds", "createdat"),
    "date": ("date",),
    "call": ("callid", "call", "conversationid"),
    "tool": ("tool", "toolname"),
    "arguments": ("arguments",),
}
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 30


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def header_of(text: str) -> Header | None:
    """The first row that names a speaker column and a text column."""
    for number, line in enumerate(islice(io.StringIO(text[:100_000]), _MOST_TITLE_ROWS), 1):
        for delimiter in _DELIMITERS:
            names = [re.sub(r"[\W_]", "", cell.lower()) for cell in next(csv.reader([line], delimiter=delimiter), [])]
            if all(set(names) & set(_COLUMNS[column]) for column in ("speaker", "text")):
                return Header(number, delimiter, names)
    return None


def read(text: str) -> list[Transcript]:
    header = header_of(text)
    if not header:
        raise TimewordsError("found no header row with the columns 'speaker' and 'text'")
    places = {
        column: header.names.index(name)
        for column, names in _COLUMNS.items()
        for name in reversed(names)
        if name in header.names
    }
    body = islice(io.StringIO(text), header.line, None)
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    calls: dict[str, list[Entry]] = defaultdict(list)
    call = ""
    try:
        for cells in reader:
            if extra := [cell for cell in cells[len(header.names) :] if cell.strip()]:
                raise TimewordsError(f"{brief(extra[0])} is in no column. Quote text that holds {header.delimiter!r}.")
            row = defaultdict(str, {column: cells[at].strip() for column, at in places.items() if at < len(cells)})
            if entry := _entry(row):
                call = row["call"] or call  # A spreadsheet often names a call on its first row alone.
                calls[call].append(entry)
    except (csv.Error, TimewordsError) as error:
        raise TimewordsError(f"line {header.line + reader.line_num}: {error}") from None
    return [Transcript(entries, call or None) for call, entries in calls.items()]


def _entry(row: dict[str, str]) -> Entry | None:
    speaker, words = label(row["speaker"]), row["text"]
    is_header = speaker in _COLUMNS["speaker"] and label(words) in _COLUMNS["text"]  # Of files that were joined.
    if not (words or row["tool"]) or speaker in UNSPOKEN or is_header:
        return None
    at = stamp(f"{row['date']} {row['time']}" if row["date"] and "-" not in row["time"] else row["time"])
    if row["tool"]:
        return tool_call({"name": row["tool"], "arguments": row["arguments"] or words}, at)
    if not speaker:
        raise TimewordsError(f"{brief(words)} has no speaker")
    return promised(words, at) if speaker == "tool" else Speech(row["speaker"], words, at)
