"""The sort of class for values that are made and read on every line."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

__all__ = ["record", "replace"]
T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Frozen for mypy alone. A frozen dataclass is slow to make, and a named tuple slow to read."""
    made = dataclass(slots=True, unsafe_hash=True)(cls)
    _VALUES[made] = attrgetter(*(one.name for one in fields(made)))  # type: ignore[arg-type]
    return made


_VALUES: dict[type, object] = {}

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the names that are passed to this one.
else:

    def replace(old, /, **changes):
        """`dataclasses.replace` for a record, at a third of its cost."""
        new = type(old)(*_VALUES[type(old)](old))
        for name in changes:
            setattr(new, name, changes[name])
        return new
