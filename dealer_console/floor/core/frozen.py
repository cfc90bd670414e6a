"""The base of the floor's values."""

from dataclasses import Field, dataclass
from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """The base of the floor's immutable values: every subclass is a frozen dataclass.

    They share the methods below. Having `dataclass` write those and a docstring for each of a
    hundred classes would slow a console's start.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"

    @classmethod
    def copied_from(cls, other: "Frozen", **more: Any) -> Self:
        """One made of the fields that `other` has by the same names, and of `more`."""
        shared = vars(other).keys() & cls.__dataclass_fields__.keys()
        return cls(**{name: vars(other)[name] for name in shared} | more)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        assert changes.keys() <= vars(self).keys(), "no such field"
        # Every event makes several copies, and this takes a third of the time of `replace`.
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy
