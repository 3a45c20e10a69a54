"""Rules, and the loop that applies them to a run of tokens.

A pattern is a row of kinds. `a|b` is either, `a?` is optional, `a-b` is an `a` that is not also a `b`, and `>a` must
follow but is not used up. A rule's function gets the value of each kind that has one, and returns None to decline.
A doubtful token is vouched for by the others in its rule. With `supports=False` it is not: the result is as doubtful as
its values, and as any marker written `a!`. Of all the rules that fit, the one that comes first in the list fires first.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import count, product
from typing import Any

from timewords.lexicon.meanings import OPEN, VALUED
from timewords.lexicon.tokens import kinds_of
from timewords.memo import Memo, is_short
from timewords.records import record


class Doubt(IntEnum):
    SURE = 0
    TENTATIVE = 1  # A time, but one that yields to a surer one: `at 8 Park Lane`.
    LATENT = 2  # No time, unless a neighbour or a question supports it.


SURE, TENTATIVE, LATENT = Doubt  # Reading a member from its enum is slow.

Senses = dict[str, Any]  # Of a piece: a token, or what a rule made of some.
Shape = tuple[frozenset[str], ...]
Build = Callable[..., Any]

_WITH_VALUE = {*VALUED, *OPEN, *"phrase hm figure padded digital dotted decimal numeric_date stamp".split()}
_FEW_VALUES = {*VALUED, "hm", "digital", ""}  # What a rule makes of these alone is worth keeping.
_REMEMBERED_VALUES = 256
_REMEMBERED_SHAPES = 8192
_REMEMBERED_PATHS = 30_000


@record
class Rule:
    name: str
    makes: str
    patterns: tuple[str, ...]
    build: Build
    doubt: Doubt
    supports: bool  # Whether the rule's other words vouch for a doubtful one.
    wary: bool = False  # Whether it leaves a latent first piece alone.


Fired = list[tuple[Rule, int, int]]  # Each rule that fired, and the start and stop of what it took.


class Rules(list[Rule]):
    def rule(
        self, makes: str, *patterns: str, doubt: Doubt = SURE, supports: bool = True, wary: bool = False
    ) -> Callable[[Build], Build]:
        def add(build: Build) -> Build:
            self.append(Rule(build.__name__, makes, patterns, build, doubt, supports, wary))
            return build

        return add


@dataclass(slots=True, eq=False)
class _Way:
    """One row of kinds that a rule takes. Its places count from the row's start."""

    rule: Rule
    order: int  # The rule's place in the list.
    rank: int  # Its own place in the rule.
    build: Build
    arguments: tuple[tuple[int, str], ...]  # The place and kind of each. An absent option has no kind.
    size: int  # How many pieces it uses up.
    witnesses: tuple[int, ...]  # The places whose doubt the result takes, if the rule lends no support.
    barred: tuple[tuple[int, str], ...]  # The place and kind of each `-kind`.
    made: Shape


Step = tuple[int, int, int, _Way]  # A way to try: its order, where it starts, its rank and itself. They sort as tried.
Tree = dict[Any, Any]  # Rows that start alike share a branch. Under None are the ways that end here.


def _ways(rule: Rule, order: int) -> Iterator[tuple[tuple[str, ...], _Way]]:
    """Each way to take or leave a pattern's options, and to choose among its kinds."""
    made, ranks = (kinds_of([rule.makes]),), count()
    remembering = lru_cache(_REMEMBERED_VALUES, typed=True)(rule.build)
    for elements in map(str.split, rule.patterns):
        for taken in product(*((True, False) if element.endswith("?") else (True,) for element in elements)):
            choices: list[list[str]] = []
            valued, witnesses, barred, size = [], [], [], 0
            for element, is_taken in zip(elements, taken, strict=True):
                kinds, *buts = element.strip(">?!").split("-")
                has_value = kinds.split("|")[0] in _WITH_VALUE and not element.startswith(">")
                if has_value:
                    valued.append(size if is_taken else None)
                if is_taken:
                    barred += [(size, kind) for kind in buts]
                    witnesses += [size] * (has_value or element.endswith("!"))
                    choices.append(kinds.split("|"))
                    size += not element.startswith(">")
            for row in product(*choices):
                arguments = tuple((0, "") if at is None else (at, row[at]) for at in valued)
                build = remembering if all(kind in _FEW_VALUES for _, kind in arguments) else rule.build
                yield row, _Way(rule, order, next(ranks), build, arguments, size, tuple(witnesses), tuple(barred), made)


@cache  # Thousands of shapes share a few steps.
def _step(way: _Way, start: int) -> Step:
    return way.order, start, way.rank, way


class _Path(dict[frozenset[str], "_Path | None"]):
    """A row of tokens' kinds, with the ways that fit its start. It grows a longer path for each next token it meets."""

    __slots__ = ("_branches", "_grown", "_shape", "ways")

    def __init__(self, shape: Shape, branches: list[Tree], ways: list[_Way], grown: Iterator[int]) -> None:
        self._shape, self._branches, self._grown = shape, branches, grown
        self.ways = ways

    def __missing__(self, kinds: frozenset[str]) -> "_Path | None":
        shape, path = (*self._shape, kinds), None
        if branches := [branch[kind] for branch in self._branches for kind in kinds if kind in branch]:
            ending = (way for branch in branches for way in branch.get(None, ()))
            fitting = [way for way in ending if not any(kind in shape[at] for at, kind in way.barred)]
            path = _Path(shape, branches, self.ways + fitting if fitting else self.ways, self._grown)
        if next(self._grown) < _REMEMBERED_PATHS:
            self[kinds] = path
        return path


class Grammar:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = tuple(rules)
        tree: Tree = {}
        kinds: set[str] = set()
        lasts: dict[str, set[str]] = {}  # By the kind that is made.
        watchful, watched = set(), set()
        for order, rule in enumerate(rules):
            for row, way in _ways(rule, order):
                branch = tree
                for kind in row:
                    branch = branch.setdefault(kind, {})
                branch.setdefault(None, []).append(way)
                kinds.update(row)
                lasts.setdefault(rule.makes, set()).add(row[way.size - 1])
                if len(row) > way.size:
                    watchful.add(row[way.size - 1])
                    watched.add(row[-1])
        for _ in lasts:
            watchful.update(*(lasts.get(kind, ()) for kind in watchful))
        # Rules look beyond a run only if it ends in a watchful kind, and then only for a watched one.
        self.watchful, self.watched = frozenset(watchful), frozenset(watched)
        self.kinds, self.firsts, self.lasts = frozenset(kinds), frozenset(tree), frozenset().union(*lasts.values())
        self._root = _Path((), [tree], [], count())
        # Which rules fit depends on kinds alone, so it is worked out once for each row of kinds.
        self._fitting = Memo(self._find_fitting, _REMEMBERED_SHAPES, is_short)

    def _find_fitting(self, shape: Shape) -> tuple[Step, ...]:
        """The ways that fit, in the order of trying."""
        found = []
        for start in range(len(shape) - 1):
            path = self._root
            for kinds in shape[start:]:
                if (longer := path[kinds]) is None:
                    break
                path = longer
            for way in path.ways:
                found.append(_step(way, start))
        found.sort()
        return tuple(found)

    def reduce(
        self, shape: list[frozenset[str]], pieces: list[Senses], doubts: dict[int, Doubt], fired: Fired | None
    ) -> list[int]:
        """Rewrites its arguments until no rule fires. Returns the place where each piece starts, and the last one ends.

        `shape` has the kinds of each piece and of what follows. `doubts` goes by a piece's start, and omits sure ones.
        """
        edges = list(range(len(shape)))
        while True:
            for _, start, _, way in self._fitting[tuple(shape)]:
                values = []
                for at, kind in way.arguments:
                    values.append(pieces[start + at][kind] if kind else None)
                if (value := way.build(*values)) is None:
                    continue
                rule, stop = way.rule, start + way.size
                if doubts or rule.doubt:
                    if rule.wary and doubts.get(edges[start]) is LATENT:
                        continue
                    if doubt := _doubt(way, [doubts.pop(edge, SURE) for edge in edges[start:stop]]):
                        doubts[edges[start]] = doubt
                if fired is not None:
                    fired.append((rule, edges[start], edges[stop]))
                pieces[start:stop] = ({rule.makes: value},)
                shape[start:stop] = way.made
                del edges[start + 1 : stop]
                break
            else:
                return edges


def _doubt(way: _Way, doubts: list[Doubt]) -> Doubt:
    own = min(doubts) if way.rule.supports or way.size == 1 else max(map(doubts.__getitem__, way.witnesses))
    return max(own, way.rule.doubt)
