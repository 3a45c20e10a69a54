"""What the lexicon makes of a word."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from timewords.lexicon.index import Entry, Trie


class Match(NamedTuple):
    entry: Entry
    how: str  # listed, inflected, folded or fuzzy


class Token:
    """One unit of meaning, with every sense that it may have. Tokens are shared between lines, and never changed."""

    __slots__ = ("kinds", "matches", "senses", "weak")

    def __init__(self, senses: dict[str, Any], weak: bool = False, matches: tuple[Match, ...] = ()) -> None:
        self.senses = senses
        self.kinds = kinds_of(senses)
        self.weak = weak
        self.matches = matches

    def __repr__(self) -> str:
        return "|".join(kind if value is None else f"{kind}({value})" for kind, value in self.senses.items())


@dataclass(slots=True)
class Word:
    """Words are shared between lines, and never changed."""

    tokens: tuple[Token, ...]
    timely: bool  # Whether a line with this word may hold a time.
    phrases: Trie | None  # The phrases that start with it.
    folded: str
    stem: str = ""  # A phrase's last word may carry endings.
    endings: tuple[Token, ...] = ()


each_kinds = partial(map, attrgetter("kinds"))


def kinds_in(tokens: Iterable[Token]) -> frozenset[str]:
    """Every kind that any of the tokens may be."""
    return frozenset().union(*each_kinds(tokens))


def kinds_of(kinds: Iterable[str]) -> frozenset[str]:
    """Equal sets are one object, which makes them quick to compare."""
    return _shared(frozenset(kinds))


@cache
def _shared(kinds: frozenset[str]) -> frozenset[str]:
    return kinds


UNKNOWN = Token({"word": None})
