"""Which rules fit a row of tokens. That depends on kinds alone, so it is worked out once for each row of kinds.

All rules are tried at once, by the shift-and method: each place in each rule is one bit of a long integer.
"""

from collections import defaultdict
from collections.abc import Iterable

from timewords.grammar.notation import Shape, Way
from timewords.memo import Memo

LONGEST_REMEMBERED = 10  # Longer rows seldom come again.
_REMEMBERED_SHAPES = 8192
_REMEMBERED_SETS = 2048

Step = tuple[int, int, int, Way]  # A way to try: its order, where it starts, its rank and itself. They sort as tried.


class Fitter:
    def __init__(self, rows: Iterable[tuple[tuple[str, ...], Way]]) -> None:
        self._taking: dict[str, int] = defaultdict(int)  # The places that take each kind.
        self._barring: dict[str, int] = defaultdict(int)
        self._ways: dict[int, tuple[Way, int]] = {}  # Each way and its length, by its last place.
        self._firsts = self._lasts = first = 0
        for row, way in rows:
            for at, kind in enumerate(row):
                self._taking[kind] |= 1 << first + at
            for at, kind in way.barred:
                self._barring[kind] |= 1 << first + at
            last = first + len(row) - 1
            self._ways[last] = way, len(row)
            self._firsts |= 1 << first
            self._lasts |= 1 << last
            first = last + 1
        self._places = Memo(self._places_for, _REMEMBERED_SETS)
        self._ending = Memo(self._steps_ending, _REMEMBERED_SETS)
        self.steps = Memo(self._steps, _REMEMBERED_SHAPES, LONGEST_REMEMBERED)

    def _steps(self, shape: Shape) -> tuple[Step, ...]:
        """The ways that fit, in the order of trying."""
        found: list[Step] = []
        reached = stop = 0
        for kinds in shape:
            stop += 1
            reached = (reached << 1 | self._firsts) & self._places[kinds]
            if ended := reached & self._lasts:
                found += self._ending[ended, stop]
        found.sort()
        return tuple(found)

    def _places_for(self, kinds: frozenset[str]) -> int:
        taking = barring = 0
        for kind in kinds:
            taking |= self._taking.get(kind, 0)
            barring |= self._barring.get(kind, 0)
        return taking & ~barring

    def _steps_ending(self, ending: tuple[int, int]) -> list[Step]:
        ended, stop = ending
        found = []
        while ended:
            way, length = self._ways[last := ended.bit_length() - 1]
            found.append((way.order, stop - length, way.rank, way))
            ended ^= 1 << last
        return found
