"""Makes a line into `Word`s, and remembers the words that it has met."""

from collections import deque

from timewords import normaliser
from timewords.lexicon import figures
from timewords.lexicon.figures import DOTS, PUNCTUATION
from timewords.lexicon.index import Index
from timewords.lexicon.lookup import Lookup
from timewords.lexicon.tokens import NO_PHRASES, Word
from timewords.memo import Memo

_REMEMBERED_WORDS = 16_384
_REMEMBERED_FIGURES = 1024  # Each is large, and there is no end to them.
_LONGEST_WORD = 60
_SIGNS = {sign: Word((one,), False, NO_PHRASES, sign, sign, joins=sign in DOTS) for sign, one in PUNCTUATION.items()}


class Words:
    def __init__(self, index: Index, lookup: Lookup) -> None:
        self._lookup = lookup
        self._phrases = index["phrases"]
        self._settled = frozenset(index["settled"])
        self._time_phrase_words = frozenset(index["time_phrase_words"])
        self._known = Memo(self._word, _REMEMBERED_WORDS, _LONGEST_WORD)
        self._look_up = self._known.__getitem__
        self._figures: deque[str] = deque()

    def of(self, text: str) -> list[Word]:
        text = normaliser.lowered(text)
        found = list(map(self._look_up, normaliser.chunks(text)))
        return found if all(found) else self._split(text)  # type: ignore[return-value]

    def _split(self, text: str) -> list[Word]:
        # A dash alone is no word, but `split` keeps one that stands before a digit.
        return [self._known[word] or _SIGNS[word] for word in normaliser.split(text)]

    def _word(self, text: str) -> Word | None:
        if not normaliser.is_word(text):
            return None
        if text in _SIGNS:
            return _SIGNS[text]
        if digits := text[0].isdecimal() and normaliser.FIGURE.match(text):
            return self._figure(text, digits[0])
        return self._spelt(text)

    def _spelt(self, text: str) -> Word:
        if not (key := normaliser.key(text) if len(text) <= _LONGEST_WORD else "?"):
            return Word((), False, NO_PHRASES, text, "")
        folded = normaliser.fold(key)
        tokens, stem, endings = self._lookup.find(key, folded)
        if key == folded or key in self._settled:
            folded = text if key == text else key  # One string then serves the word and the table.
        timely = folded in self._time_phrase_words or stem in self._time_phrase_words
        for token in tokens:
            timely = timely or token.is_anchor
        return Word(tokens, timely, self._phrases.get(folded, NO_PHRASES), text, folded, stem, endings, bool(stem))

    def _figure(self, text: str, digits: str) -> Word:
        self._figures.append(text[: _LONGEST_WORD + 1])
        if len(self._figures) > _REMEMBERED_FIGURES:
            self._known.pop(self._figures.popleft(), None)
        number, suffix = figures.figure(digits), text[len(digits) :]
        if not (key := normaliser.key(suffix[:_LONGEST_WORD])):
            return Word((number,), True, self._phrases.get(digits, NO_PHRASES), text, number.senses["figure"])
        if endings := self._lookup.after_figure(key):
            return Word((number, *endings), True, NO_PHRASES, text, number.senses["figure"])
        following = self._known[suffix] or self._spelt(suffix)
        return Word((number, *following.tokens), True, following.phrases, text, "", "", (number,))  # 5p.m. goes on.
