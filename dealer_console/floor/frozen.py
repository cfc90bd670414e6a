"""The base of the floor's values."""

from dataclasses import dataclass
from typing import Any, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        assert changes.keys() <= vars(self).keys(), "no such field"
        # Every event makes several copies, and this takes a fifth of the time of `replace`.
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy
