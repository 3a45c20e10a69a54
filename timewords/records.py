"""Quicker dataclasses, for the values that are made and read on every line."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, dataclass_transform

__all__ = ["maker", "record", "replace"]
T = TypeVar("T")
P = ParamSpec("P")
_VALUES: dict[type, object] = {}  # Reads all the fields of a record.


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Frozen for mypy alone. A frozen dataclass is slow to make, and a named tuple slow to read."""
    made = dataclass(slots=True, unsafe_hash=True)(cls)
    _VALUES[made] = attrgetter(*(one.name for one in fields(made)))  # type: ignore[arg-type]
    return made


def maker(frozen: Callable[P, T]) -> Callable[P, T]:
    """A constructor for a frozen dataclass, at a third of the cost of its own. It fills in an unfrozen twin."""
    cls: Any = frozen
    names = cls.__slots__
    scope: dict[str, Any] = {"frozen": cls, "twin": type(cls.__name__, cls.__bases__, {"__slots__": names})}
    steps = ["made = twin()", *(f"made.{name} = {name}" for name in names), "made.__class__ = frozen", "return made"]
    exec(f"def make({', '.join(names)}): {'; '.join(steps)}", scope)  # As `dataclass` writes an `__init__`.
    scope["make"].__defaults__ = cls.__init__.__defaults__
    return scope["make"]  # type: ignore[no-any-return]


if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the names that are passed to this one.
else:

    def replace(old, /, **changes):
        """`dataclasses.replace` for a record, at a third of its cost."""
        new = type(old)(*_VALUES[type(old)](old))
        for name in changes:
            setattr(new, name, changes[name])
        return new
