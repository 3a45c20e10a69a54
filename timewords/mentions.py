"""`find`: the time expressions in a text."""

from collections.abc import Set
from dataclasses import dataclass, field

from timewords import matcher, normaliser
from timewords.grammar.expressions import Expression
from timewords.grammar.notation import LATENT
from timewords.grammar.parser import Trace, parse
from timewords.grammar.readings import Reading
from timewords.grammar.stance import Stance
from timewords.lexicon import Lexicon, or_bundled
from timewords.lexicon.meanings import ANCHORS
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
        places, following = self.places, token + 1
        while following < len(places) and places[following] == places[token]:
            following += 1
        last = (places[following] if following < len(places) else len(self.words)) - 1
        while not self.words[last].tokens:  # A stray joiner.
            last -= 1
        return last

    def characters(self, start: int, stop: int) -> tuple[int, int]:
        """Where some tokens start and end. It seeks from the end, where times tend to be."""
        text, first, last = normaliser.lowered(self.text), self.places[start], self.last_word(stop - 1)
        at, begin = len(self.words), len(text)
        while at > first:
            at -= 1
            begin = text.rindex(word := self.words[at].text, 0, begin)
            if at == last:
                end = begin + len(word)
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
    lexicon = or_bundled(lexicon)
    words = matcher.look_up(text, lexicon)
    places: matcher.Places = []
    tokens = matcher.match(words, lexicon, places)
    kinds = kinds_in(tokens)
    return Parsed(text, words, tokens, places, [] if ANCHORS.isdisjoint(kinds) else parse(tokens, trace), kinds)


def find(text: str, *, lexicon: Lexicon | None = None) -> list[Mention]:
    """Every time expression in the text, in order, whatever its language or stance."""
    return read(text, lexicon).mentions()
