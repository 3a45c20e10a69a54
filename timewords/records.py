"""The sort of class for values that are made and read on every line."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """Frozen for mypy alone. A frozen dataclass is slow to make, and a named tuple slow to read."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
