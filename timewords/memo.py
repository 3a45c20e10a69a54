"""A bounded table of what has been worked out before."""

from collections.abc import Callable, Sized
from itertools import islice
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def is_short(row: Sized) -> bool:
    return len(row) <= 10


class Memo(dict[K, V]):
    """When it is full, it forgets its oldest eighth. A hit is a plain lookup, and twice as fast as `lru_cache`."""

    __slots__ = ("_keeps", "_most", "_work_out")

    def __init__(self, work_out: Callable[[K], V], most: int, keeps: Callable[[K], object] | None = None) -> None:
        self._work_out = work_out
        self._most = most
        self._keeps = keeps  # Whether a key is likely to come again.

    def __missing__(self, key: K) -> V:
        value = self._work_out(key)
        if not self._keeps or self._keeps(key):
            if len(self) >= self._most:
                # Deleting keys one by one would leave the table twice its size.
                newer = dict(islice(self.copy().items(), self._most // 8, None))
                self.clear()
                self.update(newer)
            self[key] = value
        return value
