"""Which rules fit a row of tokens. That depends on kinds alone, so it is worked out once for each row of kinds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from timewords.grammar.notation import Shape, Way
from timewords.memo import Memo, is_short

_REMEMBERED_SHAPES = 8192
_REMEMBERED_PATHS = 10_000

Step = tuple[int, int, int, Way]  # A way to try: its order, where it starts, its rank and itself. They sort as tried.
Tree = dict[Any, Any]  # Rows that start alike share a branch. Under None are the ways that end here.


@dataclass(slots=True)
class _Path:
    """A row of tokens' kinds, with the ways that fit its start. It grows a longer path for each next token it meets."""

    shape: Shape
    branches: list[Tree]
    ways: list[Way]
    steps: dict[int, list[Step]]  # The ways, by where the path starts.
    longer: "dict[frozenset[str], _Path | None]" = field(default_factory=dict)

    def grown(self, kinds: frozenset[str]) -> "_Path | None":
        if not (branches := [branch[kind] for branch in self.branches for kind in kinds if kind in branch]):
            return None
        shape = (*self.shape, kinds)
        ending = (way for branch in branches for way in branch.get(None, ()))
        if fitting := [way for way in ending if not any(kind in shape[at] for at, kind in way.barred)]:
            return _Path(shape, branches, self.ways + fitting, {})
        return _Path(shape, branches, self.ways, self.steps)


class Fitter:
    def __init__(self, rows: Iterable[tuple[tuple[str, ...], Way]]) -> None:
        tree: Tree = {}
        for row, way in rows:
            branch = tree
            for kind in row:
                branch = branch.setdefault(kind, {})
            branch.setdefault(None, []).append(way)
        self._root = _Path((), [tree], [], {})
        self._paths = 0
        self.steps = Memo(self._steps, _REMEMBERED_SHAPES, is_short)

    def _steps(self, shape: Shape) -> tuple[Step, ...]:
        """The ways that fit, in the order of trying."""
        found: list[Step] = []
        for start in range(len(shape) - 1):
            path = self._root
            for kinds in shape[start:]:
                try:
                    longer = path.longer[kinds]
                except KeyError:
                    longer = self._grow(path, kinds)
                if longer is None:
                    break
                path = longer
            if path.ways:
                if start not in path.steps:
                    path.steps[start] = [(way.order, start, way.rank, way) for way in path.ways]
                found += path.steps[start]
        found.sort()
        return tuple(found)

    def _grow(self, path: _Path, kinds: frozenset[str]) -> _Path | None:
        longer = path.grown(kinds)
        if self._paths < _REMEMBERED_PATHS:
            self._paths += 1
            path.longer[kinds] = longer
        return longer
