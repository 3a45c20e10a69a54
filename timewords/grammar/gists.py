"""What rules see of a token."""

from dataclasses import dataclass, fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from timewords.grammar.notation import Senses
from timewords.grammar.rules import GRAMMAR
from timewords.lexicon.figures import LONGEST_FIGURE
from timewords.lexicon.meanings import ANCHORS
from timewords.lexicon.tokens import Token, kinds_of

WORD, END = kinds_of(["word"]), kinds_of(["end"])
_REACH = GRAMMAR.reach
_RULE_KINDS = (_REACH.kinds | {"figure", "thereafter"}) - WORD - END
_NOUNS = frozenset({"word", "party", "entity", "latin"})
_REMEMBERED = 1536


@dataclass(slots=True, eq=False)
class Gist:
    """Tokens that mean the same share one, as `five`, `paanch` and ఐదు do."""

    senses: Senses
    weak: bool
    kinds: frozenset[str]
    ahead: frozenset[str]  # Its kinds, to a rule that only looks ahead at it.
    followers: frozenset[str]  # The kinds that may stand next in its run.
    is_watchful: bool  # Whether a rule may look beyond it.
    is_filler: bool
    may_start: bool  # A run.
    may_end: bool


_traits = attrgetter(*[one.name for one in fields(Gist)[2:]])  # Those that depend on kinds alone.


def note_gist(token: Token) -> Gist:
    plain, senses = _of_kinds(token.kinds), token.senses
    if len(senses.get("figure", "")) > LONGEST_FIGURE:  # It has no other sense, and tables must not hold all of it.
        senses = {"figure": senses["figure"][:LONGEST_FIGURE]}
    token.gist = gist = _shared(plain, token.weak, *[senses[kind] for kind in plain.senses])
    return gist


@lru_cache(_REMEMBERED)
def _shared(plain: Gist, weak: bool, *values: Any) -> Gist:
    senses = dict(zip(plain.senses, values, strict=True))
    return Gist(senses, weak, *_traits(plain))


@cache
def _of_kinds(kinds: frozenset[str]) -> Gist:
    own = kinds & _RULE_KINDS
    if "number" in own:
        own |= kinds & {"X_want"}  # `chey` is six, or an order.
    if not own:
        return _without_values(own, WORD if kinds <= _NOUNS else END, "filler" in kinds)
    return _without_values(own, kinds_of(own | END if "break" in kinds else own), False)


@cache
def _without_values(own: frozenset[str], seen: frozenset[str], is_filler: bool) -> Gist:
    is_anchor = bool(own & ANCHORS)
    return Gist(
        senses=dict.fromkeys(sorted(own)),
        weak=False,
        kinds=seen,
        ahead=kinds_of(seen & _REACH.watched),
        followers=kinds_of(frozenset().union(*[_REACH.followers[kind] for kind in own & _REACH.kinds])),
        is_watchful=bool(own & _REACH.watchful),
        is_filler=is_filler,
        may_start=is_anchor or bool(own & _REACH.firsts),
        may_end=is_anchor or bool(own & _REACH.lasts),
    )
