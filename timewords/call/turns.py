"""A turn: what one speaker said before the other spoke. A recogniser may have split it into several lines."""

import re
from collections.abc import Sequence
from datetime import datetime

from timewords import normaliser
from timewords.call.results import Evidence
from timewords.lexicon import Lexicon
from timewords.lexicon.tokens import kinds_in
from timewords.mentions import read
from timewords.records import record

CALLER, VOICE = "caller", "voice"
# Joined lines are read again, so these bounds keep the cost of a new line flat.
_MOST_LINES = 8
_MOST_CHARACTERS = 600
_LONGEST_PAUSE = 30  # Seconds.


@record
class Spoken:
    """One line, as it was given."""

    speaker: str
    text: str
    at: datetime
    interrupted: bool = False


class Turn:
    __slots__ = ("_evidence", "_words", "at", "first", "kinds", "last", "lines", "parsed", "speaker")

    def __init__(self, lines: Sequence[Spoken], first: int, lexicon: Lexicon | None) -> None:
        self.lines = lines
        self.first, self.last = first, first + len(lines) - 1  # The lines' numbers.
        self.speaker, self.at = lines[0].speaker, lines[0].at
        self.parsed = read(lines[0].text if len(lines) == 1 else " ".join(line.text for line in lines), lexicon)
        self.kinds = kinds_in(self.parsed.tokens)
        self._words: list[re.Match[str]] | None = None
        self._evidence: dict[tuple[int, int], tuple[Evidence, ...]] = {}

    @property
    def rings(self) -> bool:
        """Whether it speaks of a phone call."""
        return any(token.senses.get("act") == "call" for token in self.parsed.tokens)

    def goes_on_with(self, line: Spoken) -> bool:
        """Whether a further line of the same speaker's belongs to this turn."""
        last = self.lines[-1]
        if line.interrupted or last.interrupted or len(self.lines) >= _MOST_LINES:
            return False
        pause = line.at.timestamp() - last.at.timestamp()
        return pause <= _LONGEST_PAUSE and len(self.parsed.text) + len(line.text) <= _MOST_CHARACTERS

    def text(self, start: int, stop: int) -> str:
        return self.parsed.text[slice(*self._edges(start, stop))] if start < stop else ""

    def evidence(self, start: int, stop: int) -> tuple[Evidence, ...]:
        """These tokens, in each line that they stand in."""
        if (found := self._evidence.get((start, stop))) is not None:
            return found
        begin, end = self._edges(start, stop)
        found, number, fuzzy = (), self.first, False
        for token in self.parsed.tokens[start:stop]:
            fuzzy = fuzzy or (bool(token.matches) and token.matches[0].how == "fuzzy")
        for line in self.lines:
            left = begin if begin > 0 else 0
            if end > 0 and (words := line.text[left:end]):
                found += (Evidence(number, self.speaker, left, left + len(words), words, fuzzy),)
            begin, end, number = begin - len(line.text) - 1, end - len(line.text) - 1, number + 1
        self._evidence[start, stop] = found
        return found

    def _edges(self, start: int, stop: int) -> tuple[int, int]:
        """The characters behind these tokens."""
        if self._words is None:
            self._words = normaliser.matches(self.parsed.text)
        places = self.parsed.places
        return self._words[places[start][0]].start(1), self._words[places[stop - 1][1]].end(1)


@record
class Quote:
    """Some tokens of a turn."""

    turn: Turn
    start: int
    stop: int


def evidence(quotes: Sequence[Quote]) -> tuple[Evidence, ...]:
    found: tuple[Evidence, ...] = ()
    for quote in quotes:
        found += quote.turn.evidence(quote.start, quote.stop)
    return found
