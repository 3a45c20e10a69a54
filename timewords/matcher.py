"""Turns a line into semantic tokens, keeping every sense of every word."""

from operator import itemgetter
from typing import NamedTuple

from timewords import limits, normaliser
from timewords.errors import TimewordsError
from timewords.lexicon import Lexicon, shared
from timewords.lexicon.tokens import Token, Word

_is_timely = itemgetter(1)
_DOTS = (".", "।")
_INITIAL = 3  # A word this short may have a dot after it inside a phrase, as in "p. m."


class Tokens(NamedTuple):
    tokens: list[Token]
    words: list[tuple[int, int]]  # The first and last word behind each token.


def look_up(text: str, lexicon: Lexicon | None) -> list[Word]:
    if not isinstance(text, str):
        raise TimewordsError(f"text must be a string, not {type(text).__name__}")
    if len(text) > limits.LINE_CHARACTERS:
        limits.enforce(len(text), limits.LINE_CHARACTERS, "characters in a line")
    return list(map((lexicon or shared())._lookup.word, normaliser.split(text)))


def may_hold_time(words: list[Word]) -> bool:
    return any(map(_is_timely, words))


def match(words: list[Word], lexicon: Lexicon | None) -> Tokens:
    """The words' tokens. The longest listed phrase stands in for the words that it covers."""
    tokens: list[Token] = []
    places: list[tuple[int, int]] = []
    resume = 0
    for at, word in enumerate(words):
        if at < resume:
            continue
        found, last = word.tokens, at
        if word.phrases and (phrase := _phrase(words, at)):
            entries, endings, last = phrase
            before = word.endings if not word.folded else ()
            found = before + (lexicon or shared())._lookup.phrase(*entries) + endings
            resume = last + 1
        for token in found:
            tokens.append(token)
            places.append((at, last))
    return Tokens(tokens, places)


def _phrase(words: list[Word], at: int) -> tuple[list[int], tuple[Token, ...], int] | None:
    node, longest, dotted, size = words[at].phrases, None, False, len(words)
    while node and (at := at + 1) < size:
        word = words[at]
        if word.folded in _DOTS and len(words[at - 1].folded) <= _INITIAL and at + 1 < size:
            if len(words[at + 1].folded) > _INITIAL + 2 or not node.get(words[at + 1].stem or words[at + 1].folded):
                break
            dotted, at = True, at + 1
            word = words[at]
        if word.stem and "" in node.get(word.stem, ()):
            longest = node[word.stem][""], word.endings, at
        if word.folded and (node := node.get(word.folded)) and "" in node:
            longest = node[""], (), at
    if longest and dotted and longest[2] + 1 < size and words[longest[2] + 1].folded in _DOTS:
        return longest[0], longest[1], longest[2] + 1
    return longest
