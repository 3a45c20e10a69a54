"""Lines of `caller:`, `voice:` and `tool:`, and Bolna's `user:`, `assistant:` and `assistant_tool_call:`."""

import ast
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from timewords.errors import TimewordsError
from timewords.transcripts.fields import brief, tool_call
from timewords.transcripts.model import Entry, Speech, Stamp, ToolCall, Transcript
from timewords.transcripts.speakers import ROLES, UNSPOKEN, label
from timewords.transcripts.stamps import moment, stamp
from timewords.transcripts.tools import promised

_START, _PROMISE, _TOOL_CALL = "started", "tool", "assistant_tool_call"
_KNOWN = {*ROLES, *UNSPOKEN, _START, _PROMISE, _TOOL_CALL}
_LABELLED = re.compile(r"(?:\[(\d[^\]]{0,40})\]\s*)?([^\W\d][^\s:]{0,30}(?: [^\s:]{1,30})?)\s*:(.*)")
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b\u200e\u200f]")  # A log's colours, and marks that pasting leaves.


class _Block(NamedTuple):
    number: int
    stamp: str | None
    label: str
    lines: list[str]


def read(text: str) -> Transcript:
    entries: list[Entry] = []
    started_at = None
    for block in _blocks(text):
        kind, words = label(block.label), " ".join(block.lines).strip()
        try:
            if kind == _START:
                started_at = moment(words)
            elif kind == _TOOL_CALL:
                entries.append(_printed_call(words, stamp(block.stamp)))
            elif words and kind not in UNSPOKEN:
                at = stamp(block.stamp)
                entries.append(promised(words, at) if kind == _PROMISE else Speech(block.label, words, at))
        except TimewordsError as error:
            raise TimewordsError(f"line {block.number}: {error}") from None
    if not entries:
        raise TimewordsError("found no line that starts with 'caller:', 'voice:' or 'tool:'")
    return Transcript(entries, started_at=started_at)


def _blocks(text: str) -> Iterator[_Block]:
    """A line with no label goes on from the one before. Before the first label, it is a title."""
    block = None
    for number, line in enumerate(map(str.strip, _UNSEEN.sub("", text).split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        found = _LABELLED.fullmatch(line)
        if found and _is_label(found[2], found[3], block):
            if block:
                yield block
            block = _Block(number, found[1], found[2], [found[3].strip()])
        elif block:
            block.lines.append(line)
    if block:
        yield block


def _is_label(name: str, rest: str, before: _Block | None) -> bool:
    """The colon of `at 5:30` ends no label, and a prompt or a tool's result may hold anything."""
    return label(name) in _KNOWN or (rest[:1].isspace() and not (before and label(before.label) in UNSPOKEN))


def _printed_call(words: str, at: Stamp) -> ToolCall:
    """Bolna prints a Python dict."""
    try:
        return tool_call(json.loads(words) if words.startswith('{"') else ast.literal_eval(words), at)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise TimewordsError(f"cannot read the tool call {brief(words)}") from None
