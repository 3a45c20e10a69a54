"""A turn: what one speaker said before the other spoke. A recogniser may have split it into several lines."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from timewords import normaliser
from timewords.call.results import Evidence
from timewords.lexicon import Lexicon
from timewords.lexicon.tokens import kinds_in
from timewords.mentions import read

CALLER, VOICE = "caller", "voice"
# Joined lines are read again, so these bounds keep the cost of a new line flat.
_MOST_LINES = 8
_MOST_CHARACTERS = 600
_LONGEST_PAUSE = 30  # Seconds.


class Spoken(NamedTuple):
    """One line, as it was given."""

    speaker: str
    text: str
    at: datetime
    interrupted: bool = False


class Turn:
    __slots__ = ("_evidence", "_offsets", "at", "first", "kinds", "lines", "parsed", "speaker")

    def __init__(self, lines: Sequence[Spoken], first: int, lexicon: Lexicon | None) -> None:
        self.lines = lines
        self.first = first  # The first line's number.
        self.speaker, text, self.at, _ = lines[0]
        self.parsed = read(text if len(lines) == 1 else " ".join(line.text for line in lines), lexicon)
        self.kinds = kinds_in(self.parsed.tokens)
        self._offsets: list[tuple[int, int]] | None = None
        self._evidence: dict[tuple[int, int], list[Evidence]] = {}

    @property
    def last(self) -> int:
        return self.first + len(self.lines) - 1

    @property
    def rings(self) -> bool:
        """Whether it speaks of a phone call."""
        return any(token.senses.get("act") == "call" for token in self.parsed.tokens)

    def goes_on_with(self, line: Spoken) -> bool:
        last = self.lines[-1]
        if line.speaker != self.speaker or line.interrupted or last.interrupted or len(self.lines) >= _MOST_LINES:
            return False
        pause = line.at.timestamp() - last.at.timestamp()
        return pause <= _LONGEST_PAUSE and len(self.parsed.text) + len(line.text) <= _MOST_CHARACTERS

    def text(self, start: int, stop: int) -> str:
        return self.parsed.text[slice(*self._edges(start, stop))] if start < stop else ""

    def evidence(self, start: int, stop: int) -> list[Evidence]:
        """These tokens, in each line that they stand in."""
        if (start, stop) not in self._evidence:
            self._evidence[start, stop] = list(self._find_evidence(start, stop))
        return self._evidence[start, stop]

    def _find_evidence(self, start: int, stop: int) -> Iterator[Evidence]:
        begin, end = self._edges(start, stop)
        fuzzy = "fuzzy" in [token.matches[0].how for token in self.parsed.tokens[start:stop] if token.matches]
        for number, line in enumerate(self.lines, self.first):
            left, right = max(begin, 0), min(end, len(line.text))
            if left < right:
                yield Evidence(number, self.speaker, left, right, line.text[left:right], fuzzy)
            begin, end = begin - len(line.text) - 1, end - len(line.text) - 1

    def _edges(self, start: int, stop: int) -> tuple[int, int]:
        """The characters behind these tokens."""
        if self._offsets is None:
            self._offsets = normaliser.offsets(self.parsed.text)
        places = self.parsed.places
        return self._offsets[places[start][0]][0], self._offsets[places[stop - 1][1]][1]


class Quote(NamedTuple):
    """Some tokens of a turn."""

    turn: Turn
    start: int
    stop: int


def evidence(quotes: Sequence[Quote]) -> tuple[Evidence, ...]:
    return tuple([one for turn, start, stop in quotes for one in turn.evidence(start, stop)])
