"""A bounded table of what has been worked out before."""

from collections.abc import Callable
from itertools import islice
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """When it is full, it forgets its oldest eighth. A hit is a plain lookup, and twice as fast as `lru_cache`."""

    __slots__ = ("_longest", "_most", "_work_out")

    def __init__(self, work_out: Callable[[K], V], most: int, longest: int = 0) -> None:
        self._work_out = work_out
        self._most = most
        self._longest = longest  # If given, a longer key is not kept.

    def __missing__(self, key: K) -> V:
        value = self._work_out(key)
        if not self._longest or len(key) <= self._longest:  # type: ignore[arg-type]
            if len(self) >= self._most:
                # Deleting keys one by one would leave the table twice its size.
                newer = dict(islice(self.copy().items(), self._most // 8, None))
                self.clear()
                self.update(newer)
            self[key] = value
        return value
