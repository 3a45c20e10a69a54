"""`find`: the time expressions in a text."""

from bisect import bisect_right
from collections.abc import Set
from dataclasses import dataclass, field

from timewords import matcher, normaliser
from timewords.grammar.expressions import Expression, with_stances
from timewords.grammar.notation import LATENT
from timewords.grammar.parser import Trace, phrases
from timewords.grammar.readings import Reading
from timewords.grammar.stance import Stance
from timewords.lexicon import Lexicon, or_bundled
from timewords.lexicon.tokens import Token, Word, kinds_in
from timewords.plain import Result
from timewords.records import record


@dataclass(frozen=True, slots=True)
class Mention(Result):
    """A time expression. `text[start:end]` of the line is its `text`."""

    text: str
    start: int
    end: int
    stance: Stance
    readings: tuple[Reading, ...] = field(repr=False)


@record
class Parsed:
    """A line, taken apart."""

    text: str
    words: list[Word]
    tokens: list[Token]
    places: matcher.Places
    expressions: list[Expression]
    kinds: Set[str]  # Of all its tokens.

    def last_word(self, token: int) -> int:
        """The last word behind a token. A listed phrase has several."""
        following = bisect_right(self.places, self.places[token], token)
        last = (self.places[following] if following < len(self.places) else len(self.words)) - 1
        while not self.words[last].tokens:  # A stray joiner.
            last -= 1
        return last

    def characters(self, start: int, stop: int) -> tuple[int, int]:
        """Where some tokens start and end. It seeks from the end, where times tend to be."""
        text, first, last = normaliser.lowered(self.text), self.places[start], self.last_word(stop - 1)
        begin = len(text)
        for word in reversed(self.words[last:]):
            begin = text.rindex(word.text, 0, begin)
        end = begin + len(self.words[last].text)
        for word in reversed(self.words[first:last]):
            begin = text.rindex(word.text, 0, begin)
        return begin, end

    def spans(self) -> list[tuple[int, int]]:
        """The characters behind each token."""
        offsets = normaliser.offsets(self.text)
        return [(offsets[first][0], offsets[self.last_word(at)][1]) for at, first in enumerate(self.places)]

    def mentions(self) -> list[Mention]:
        sure = [expression for expression in self.expressions if expression.doubt is not LATENT]
        offsets = normaliser.offsets(self.text) if sure else []
        found, end = [], 0
        for one in sure:
            # Two expressions may share a word, as in `at 5tomorrow`. The earlier one has it.
            start = max(offsets[self.places[one.start]][0], end)
            end = offsets[self.last_word(one.stop - 1)][1]
            if words := self.text[start:end].lstrip():
                found.append(Mention(words, end - len(words), end, one.stance, one.readings))
        return found


def read(text: str, lexicon: Lexicon | None = None, trace: Trace | None = None) -> Parsed:
    if type(lexicon) is not Lexicon:
        lexicon = or_bundled(lexicon)
    words = matcher.look_up(text, lexicon)
    places: matcher.Places = []
    tokens = matcher.match(words, lexicon, places)
    found = phrases(tokens, trace)
    return Parsed(text, words, tokens, places, with_stances(tokens, found) if found else [], kinds_in(tokens))


def find(text: str, *, lexicon: Lexicon | None = None) -> list[Mention]:
    """Every time expression in the text, in order, whatever its language or stance."""
    return read(text, lexicon).mentions()
