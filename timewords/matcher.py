"""Turns a line into semantic tokens, keeping every sense of every word."""

from operator import attrgetter

from timewords import limits, normaliser
from timewords.errors import TimewordsError
from timewords.lexicon import Lexicon
from timewords.lexicon.index import Trie
from timewords.lexicon.tokens import Token, Word

_is_timely = attrgetter("timely")
_DOTS = (".", "।")
_INITIAL = 3


Places = list[tuple[int, int]]  # The first and last word behind each token.


def look_up(text: str, lexicon: Lexicon) -> list[Word]:
    if not isinstance(text, str):
        raise TimewordsError(f"text must be a string, not {type(text).__name__}")
    if len(text) > limits.LINE_CHARACTERS:
        limits.enforce(len(text), limits.LINE_CHARACTERS, "characters in a line")
    return list(map(lexicon._lookup.words.__getitem__, normaliser.split(text)))


def may_hold_time(words: list[Word]) -> bool:
    return any(map(_is_timely, words))


def match(words: list[Word], lexicon: Lexicon, places: Places | None = None) -> list[Token]:
    """The words' tokens, with their `places` if asked. The longest listed phrase stands in for the words it covers."""
    tokens: list[Token] = []
    last, final = -1, len(words) - 1
    for at, word in enumerate(words):
        if at <= last:
            continue
        found, last = word.tokens, at
        if word.phrases and at < final:
            following = words[at + 1]
            may_go_on = following.folded in word.phrases or following.stem or following.folded in _DOTS
            if may_go_on and (phrase := _phrase(words, at + 1, word.phrases)):
                entries, endings, last = phrase
                found = (() if word.folded else word.endings) + lexicon._lookup.listed[entries] + endings
        tokens += found
        if places is not None:
            places += [(at, last)] * len(found)
    return tokens


def _phrase(words: list[Word], at: int, node: Trie) -> tuple[str, tuple[Token, ...], int] | None:
    """The entries, the endings and the last word of the longest phrase that goes on from this node with this word."""
    longest, dotted = None, False
    while at < len(words):
        word = words[at]
        if word.folded in _DOTS and _is_inside_phrase(words, at, node):
            dotted, at = True, at + 1
            continue
        if word.stem and "" in node.get(word.stem, ()):
            longest = node[word.stem][""], word.endings, at
        if not word.folded or word.folded not in node:
            break
        if "" in (node := node[word.folded]):
            longest = node[""], (), at
        at += 1
    if dotted and longest and longest[2] + 1 < len(words) and words[longest[2] + 1].folded in _DOTS:
        return longest[0], longest[1], longest[2] + 1
    return longest


def _is_inside_phrase(words: list[Word], dot: int, node: Trie) -> bool:
    """Whether a dot only follows an initial, as in `p. m.`"""
    if dot + 1 == len(words) or len(words[dot - 1].folded) > _INITIAL:
        return False
    following = words[dot + 1]
    return 0 < len(following.folded) <= _INITIAL + 2 and (following.stem or following.folded) in node
