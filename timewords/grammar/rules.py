"""Rules, and the loop that applies them to a run of tokens.

A pattern is a row of kinds. `a|b` is either, `a?` is optional, `a-b` is an `a` that is not also a `b`, and `>a` must
follow but is not used up. A rule's function gets the value of each kind that has one, and returns None to decline.
A doubtful token is vouched for by the others in its rule. With `supports=False` it is not: the result is as doubtful as
its values, and as any marker written `a!`. Of all the rules that fit, the one that comes first in the list fires first.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from timewords.lexicon.meanings import OPEN, VALUED
from timewords.lexicon.tokens import kinds_of


class Doubt(IntEnum):
    NONE = 0
    TENTATIVE = 1  # A time, but one that yields to a surer one: `at 8 Park Lane`.
    LATENT = 2  # No time, unless a neighbour or a question supports it.


# A token, or what a rule made of some: its senses, its doubt, and the places of its first token and after its last.
Piece = tuple[dict[str, Any], Doubt, int, int]
Shape = tuple[frozenset[str], ...]
Build = Callable[..., Any]

_WITH_VALUE = {
    *VALUED,
    *OPEN,
    "phrase",
    "hm",
    "figure",
    "padded",
    "digital",
    "dotted",
    "decimal",
    "numeric_date",
    "stamp",
}


class Rule(NamedTuple):
    name: str
    makes: str
    patterns: tuple[str, ...]
    build: Build
    doubt: Doubt
    supports: bool  # Whether the rule's other words vouch for a doubtful one.


class Rules(list[Rule]):
    def rule(
        self, makes: str, *patterns: str, doubt: Doubt = Doubt.NONE, supports: bool = True
    ) -> Callable[[Build], Build]:
        def add(build: Build) -> Build:
            self.append(Rule(build.__name__, makes, patterns, build, doubt, supports))
            return build

        return add


class _Slot(NamedTuple):
    kinds: tuple[str, ...]
    but: frozenset[str]
    looks_ahead: bool
    is_witness: bool


class _Step(NamedTuple):
    """A rule that fits at one place, ready to run."""

    rule: Rule
    start: int
    stop: int
    arguments: tuple[tuple[int, str], ...]  # The place and kind of each; a place of -1 is an absent option.
    witnesses: tuple[int, ...]  # The places whose doubt the result takes, if the rule lends no support.
    made: frozenset[str]


def _slots(pattern: str) -> Iterator[tuple[list[_Slot], list[int]]]:
    """Each way to take or leave the options, with the slot behind each argument."""
    elements = pattern.split()
    for taken in product(*((True, False) if element.endswith("?") else (True,) for element in elements)):
        slots, arguments = [], []
        for element, present in zip(elements, taken, strict=True):
            kinds, *but = element.strip(">?!").split("-")
            slot = _Slot(tuple(kinds.split("|")), frozenset(but), element.startswith(">"), element.endswith("!"))
            if slot.kinds[0] in _WITH_VALUE and not slot.looks_ahead:
                arguments.append(len(slots) if present else -1)
            if present:
                slots.append(slot)
        yield slots, arguments


class Grammar:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = tuple(rules)
        self._tree: dict[Any, Any] = {}  # Patterns that start alike share a branch; under None are those that end here.
        kinds = set()
        ways = ((rule, *way) for rule in rules for pattern in rule.patterns for way in _slots(pattern))
        for rank, (rule, slots, arguments) in enumerate(ways):
            nodes = [self._tree]
            for slot in slots:
                nodes = [node.setdefault(kind, {}) for node in nodes for kind in slot.kinds]
                kinds.update(slot.kinds)
            for node in nodes:
                node.setdefault(None, []).append((self.rules.index(rule), rank, rule, slots, arguments))
        self.kinds = frozenset(kinds)
        # Which rules fit depends on kinds alone, so it is worked out once for each row of kinds.
        self._steps = lru_cache(8192)(self._find_steps)

    def _find_steps(self, shape: Shape) -> tuple[_Step, ...]:
        found = {}
        for start in range(len(shape)):
            nodes = [self._tree]
            for kinds in shape[start:]:
                if not (nodes := [node[kind] for node in nodes for kind in kinds if kind in node]):
                    break
                for node in nodes:
                    for order, rank, rule, slots, arguments in node.get(None, ()):
                        if step := _step(shape, start, rule, slots, arguments):
                            found[order, start, rank] = step
        return tuple(found[order] for order in sorted(found))

    def reduce(self, shape: Shape, pieces: list[Piece], fired: list[tuple[str, Piece]] | None = None) -> None:
        """Rewrites the pieces in place, until no rule fires."""
        while True:
            for rule, start, stop, arguments, witnesses, made in self._steps(shape):
                value = rule[3](*[pieces[at][0][kind] if at >= 0 else None for at, kind in arguments])
                if value is None:
                    continue
                doubt = pieces[start][1]
                if stop - start > 1:
                    if rule[5]:
                        doubt = min([piece[1] for piece in pieces[start:stop]])
                    else:
                        doubt = max([pieces[at][1] for at in witnesses])
                piece = {rule[1]: value}, max(doubt, rule[4]), pieces[start][2], pieces[stop - 1][3]
                pieces[start:stop] = (piece,)
                shape = (*shape[:start], made, *shape[stop:])
                if fired is not None:
                    fired.append((rule.name, piece))
                break
            else:
                return


def _step(shape: Shape, start: int, rule: Rule, slots: list[_Slot], arguments: list[int]) -> _Step | None:
    if any(slot.but & shape[at] for at, slot in enumerate(slots, start)):
        return None
    places = tuple(
        (start + at, next(kind for kind in slots[at].kinds if kind in shape[start + at])) if at >= 0 else (-1, "")
        for at in arguments
    )
    witnesses = tuple(start + at for at, slot in enumerate(slots) if slot.is_witness or at in arguments)
    stop = start + sum(not slot.looks_ahead for slot in slots)
    return _Step(rule, start, stop, places, witnesses, kinds_of([rule.makes]))
