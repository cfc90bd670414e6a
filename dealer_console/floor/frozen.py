"""The base of the floor's values."""

from dataclasses import dataclass, replace
from typing import Any, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        copy: Self = replace(self, **changes)  # type: ignore[type-var]
        return copy
