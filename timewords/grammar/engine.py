"""Rules, and the loop that applies them to a run of tokens.

A pattern is a row of kinds. `a|b` is either, `a?` is optional, `a-b` is an `a` that is not also a `b`, and `>a` must
follow but is not used up. A rule's function gets the value of each kind that has one, and returns None to decline.
A doubtful token is vouched for by the others in its rule. With `supports=False` it is not: the result is as doubtful as
its values, and as any marker written `a!`. Of all the rules that fit, the one that comes first in the list fires first.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import count, product
from typing import Any, NamedTuple

from timewords.lexicon.meanings import OPEN, VALUED
from timewords.lexicon.tokens import kinds_of
from timewords.memo import Memo


class Doubt(IntEnum):
    SURE = 0
    TENTATIVE = 1  # A time, but one that yields to a surer one: `at 8 Park Lane`.
    LATENT = 2  # No time, unless a neighbour or a question supports it.


SURE, TENTATIVE, LATENT = Doubt  # Reading a member from its enum is slow.

# A token, or what a rule made of some: its senses, its doubt, and the places of its first token and after its last.
Piece = tuple[dict[str, Any], Doubt, int, int]
Shape = tuple[frozenset[str], ...]
Build = Callable[..., Any]

_WITH_VALUE = {*VALUED, *OPEN, *"phrase hm figure padded digital dotted decimal numeric_date stamp".split()}
_REMEMBERED_SHAPES = 1024
_REMEMBERED_PATHS = 30_000


class Rule(NamedTuple):
    name: str
    makes: str
    patterns: tuple[str, ...]
    build: Build
    doubt: Doubt
    supports: bool  # Whether the rule's other words vouch for a doubtful one.
    wary: bool = False  # Whether it leaves a latent first piece alone.


class Rules(list[Rule]):
    def rule(
        self, makes: str, *patterns: str, doubt: Doubt = SURE, supports: bool = True, wary: bool = False
    ) -> Callable[[Build], Build]:
        def add(build: Build) -> Build:
            self.append(Rule(build.__name__, makes, patterns, build, doubt, supports, wary))
            return build

        return add


class _Way(NamedTuple):
    """One row of kinds that a rule takes. Its places count from the row's start."""

    build: Build
    arguments: tuple[tuple[int, str], ...]  # The place and kind of each. An absent option has no kind.
    size: int  # How many pieces it uses up.
    witnesses: tuple[int, ...]  # The places whose doubt the result takes, if the rule lends no support.
    barred: tuple[tuple[int, str], ...]  # The place and kind of each `-kind`.
    made: Shape
    rule: Rule


Ranked = tuple[int, int, _Way]  # A way, after its rule's place in the list and its own in the rule.
Tree = dict[Any, Any]  # Rows that start alike share a branch. Under None are the ways that end here.


def _ways(rule: Rule, pattern: str) -> Iterator[tuple[tuple[str, ...], _Way]]:
    """Each way to take or leave the pattern's options, and to choose among its kinds."""
    elements, made = pattern.split(), (kinds_of([rule.makes]),)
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
            yield row, _Way(rule.build, arguments, size, tuple(witnesses), tuple(barred), made, rule)


class _Path(dict[frozenset[str], "_Path | None"]):
    """A row of tokens' kinds, with the ways that fit its start. It grows a longer path for each next token it meets."""

    __slots__ = ("_branches", "_grown", "_shape", "ways")

    def __init__(self, shape: Shape, branches: list[Tree], ways: list[Ranked], grown: Iterator[int]) -> None:
        self._shape, self._branches, self._grown = shape, branches, grown
        self.ways = ways

    def __missing__(self, kinds: frozenset[str]) -> "_Path | None":
        shape, path = (*self._shape, kinds), None
        if branches := [branch[kind] for branch in self._branches for kind in kinds if kind in branch]:
            ending = (ranked for branch in branches for ranked in branch.get(None, ()))
            fitting = [one for one in ending if not any(kind in shape[at] for at, kind in one[2].barred)]
            path = _Path(shape, branches, self.ways + fitting if fitting else self.ways, self._grown)
        if next(self._grown) < _REMEMBERED_PATHS:
            self[kinds] = path
        return path


class Grammar:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = tuple(rules)
        tree: Tree = {}
        kinds: set[str] = set()
        lasts = set()
        for order, rule in enumerate(rules):
            for rank, (row, way) in enumerate(way for pattern in rule.patterns for way in _ways(rule, pattern)):
                branch = tree
                for kind in row:
                    branch = branch.setdefault(kind, {})
                branch.setdefault(None, []).append((order, rank, way))
                kinds.update(row)
                lasts.add(row[way.size - 1])
        self.kinds, self.firsts, self.lasts = frozenset(kinds), frozenset(tree), frozenset(lasts)
        self._root = _Path((), [tree], [], count())
        # Which rules fit depends on kinds alone, so it is worked out once for each row of kinds.
        self._fitting = Memo(self._find_fitting, _REMEMBERED_SHAPES, longest=6)

    def _find_fitting(self, shape: Shape) -> list[tuple[int, int, int, _Way]]:
        """The ways that fit, in the order of trying: each with its rule's place, its start and its rank."""
        found = []
        for start in range(len(shape) - 1):
            path = self._root
            for kinds in shape[start:]:
                if (longer := path[kinds]) is None:
                    break
                path = longer
            for order, rank, way in path.ways:
                found.append((order, start, rank, way))
        found.sort()
        return found

    def reduce(self, shape: Shape, pieces: list[Piece]) -> list[tuple[Rule, int, int]]:
        """Rewrites the pieces in place until no rule fires. Returns each rule that did, with its tokens' places."""
        fired = []
        while True:
            for _, start, _, (build, arguments, size, witnesses, _, made, rule) in self._fitting[shape]:
                values = []
                for at, kind in arguments:
                    values.append(pieces[start + at][0][kind] if kind else None)
                if (value := build(*values)) is None:
                    continue
                stop = start + size
                _, doubt, first, _ = pieces[start]
                if doubt is LATENT and rule.wary:
                    continue
                if size > 1 and not rule.supports:
                    doubt = max([pieces[start + at][1] for at in witnesses])
                elif doubt:
                    doubt = min([piece[1] for piece in pieces[start:stop]])
                piece = {rule.makes: value}, doubt if doubt > rule.doubt else rule.doubt, first, pieces[stop - 1][3]
                pieces[start:stop] = (piece,)
                shape = shape[:start] + made + shape[stop:]
                fired.append((rule, first, piece[3]))
                break
            else:
                return fired
