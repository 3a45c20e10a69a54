"""A bounded table of what has been worked out before."""

from collections.abc import Callable, Sized
from typing import TypeVar

K = TypeVar("K", bound=Sized)
V = TypeVar("V")


class Memo(dict[K, V]):
    """Keeps what was used in this filling and the one before. A hit is a plain lookup, and quicker than `lru_cache`."""

    def __init__(self, work_out: Callable[[K], V], most: int, longest: int = 60) -> None:
        self._work_out = work_out
        self._most = most
        self._longest = longest  # A longer key is unlikely to come again, and is not kept.
        self._before: dict[K, V] = {}

    def __missing__(self, key: K) -> V:
        value = self._before.pop(key, None)
        if value is None:
            value = self._work_out(key)
        if len(key) <= self._longest:
            if len(self) >= self._most:
                self._before = self.copy()
                self.clear()
            self[key] = value
        return value
