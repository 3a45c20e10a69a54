"""What rules see of a token."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from timewords.grammar.notation import Senses
from timewords.grammar.rules import GRAMMAR
from timewords.lexicon.figures import LONGEST_FIGURE
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_of

WORD, END = kinds_of(["word"]), kinds_of(["end"])
_RULE_KINDS = (GRAMMAR.kinds | {"figure", "thereafter"}) - WORD - END
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_REMEMBERED = 1536


@dataclass(slots=True, eq=False)
class Gist:
    """Tokens that mean the same share one, as `five`, `paanch` and ఐదు do."""

    # An Anchor; one that can Start a rule, End one, or do Both; one that stands only Inside one; a Filler; or a space.
    role: str
    kinds: frozenset[str]
    senses: Senses
    weak: bool
    ahead: frozenset[str]  # Its kinds, to a rule that only looks ahead at it.
    is_watchful: bool  # Whether a rule may look beyond it.


def note_gist(token: Token) -> Gist:
    role, kinds, valued = _seen(token.kinds)
    senses = token.senses
    if len(senses.get("figure", "")) > LONGEST_FIGURE:  # It has no other sense, and tables must not hold all of it.
        senses = {"figure": senses["figure"][:LONGEST_FIGURE]}
    token.gist = gist = _shared(role, kinds, token.weak, tuple([(kind, senses[kind]) for kind in valued]))
    return gist


@lru_cache(_REMEMBERED)
def _shared(role: str, kinds: frozenset[str], weak: bool, senses: tuple[tuple[str, Any], ...]) -> Gist:
    ahead = kinds_of(kinds & GRAMMAR.watched)
    return Gist(role, kinds, dict(senses), weak, ahead, not GRAMMAR.watchful.isdisjoint(kinds))


@cache
def _seen(kinds: frozenset[str]) -> tuple[str, frozenset[str], list[str]]:
    """A token's role, the kinds that rules see in it, and those of them that it has itself."""
    if not (seen := kinds & _RULE_KINDS):
        return "F" if "filler" in kinds else " ", WORD if kinds <= _NOUNS else END, []
    if "number" in seen:
        seen |= kinds & {"X_want"}  # `chey` is six, or an order.
    starts, ends = seen & GRAMMAR.firsts, seen & GRAMMAR.lasts
    role = "A" if kinds & ANCHORS else "B" if starts and ends else "S" if starts else "E" if ends else "I"
    return role, kinds_of(seen | END if "break" in kinds else seen), sorted(seen)
