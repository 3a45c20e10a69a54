"""A bounded table of what has been worked out before."""

from collections.abc import Callable, Sized
from typing import TypeVar

K = TypeVar("K", bound=Sized)
V = TypeVar("V")


class Memo(dict[K, V]):
    """When it is full, it forgets its oldest eighth. A hit is a plain lookup, and twice as fast as `lru_cache`."""

    __slots__ = ("_longest", "_most", "_work_out")

    def __init__(self, work_out: Callable[[K], V], most: int, longest: int = 60) -> None:
        self._work_out = work_out
        self._most = most
        self._longest = longest  # A longer key is unlikely to come again, and is not kept.

    def __missing__(self, key: K) -> V:
        value = self._work_out(key)
        if len(key) <= self._longest:
            if len(self) >= self._most:
                for old in list(self)[: self._most // 8]:
                    self.pop(old, None)  # Another thread may have been first.
            self[key] = value
        return value
