"""Which kinds the rules can join or look at, worked out from their patterns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from timewords.grammar.notation import Way

Links = dict[str, set[str]]


class Reach:
    def __init__(self, rows: Sequence[tuple[tuple[str, ...], Way]]) -> None:
        self.kinds = frozenset(kind for row, _ in rows for kind in row)
        self.firsts = frozenset(row[0] for row, _ in rows)
        self.lasts = frozenset(row[way.size - 1] for row, way in rows)
        starts_with = _links((way.rule.makes, row[0]) for row, way in rows)
        ends = _links((row[way.size - 1], way.rule.makes) for row, way in rows)
        ended = {kind: _closure({kind}, ends) for kind in self.kinds}
        nexts = _links(pair for row, _ in rows for pair in pairwise(row))
        # The kinds that a rule may take or look at next, after this kind or a piece that it ends.
        self.followers = {kind: _closure(_linked(ended[kind], nexts), starts_with) for kind in self.kinds}
        # Rules look beyond a run only if it ends in a watchful kind, and then only for a watched one.
        looking = _links((row[-2], row[-1]) for row, way in rows if len(row) > way.size)
        self.watched = frozenset(_linked(looking, looking))
        self.watchful = frozenset(kind for kind in self.kinds if not ended[kind].isdisjoint(looking))


def _links(pairs: Iterable[tuple[str, str]]) -> Links:
    links: Links = defaultdict(set)
    for one, other in pairs:
        links[one].add(other)
    return links


def _linked(kinds: Iterable[str], links: Links) -> set[str]:
    return set().union(*[links[kind] for kind in kinds if kind in links])


def _closure(kinds: set[str], links: Links) -> frozenset[str]:
    while more := _linked(kinds, links) - kinds:
        kinds |= more
    return frozenset(kinds)
