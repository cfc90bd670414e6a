"""The base of the floor's values."""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, fields
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform


@cache
def _layout(kind: Any) -> tuple[dict[str, Any], list[tuple[str, Any]]]:
    """Each field's default, in order; and for those without one, what makes it, if anything."""
    own = fields(kind)
    unset = [(one.name, one.default_factory) for one in own if one.default is MISSING]
    return {one.name: one.default for one in own}, unset


@dataclass_transform(frozen_default=True)
class Frozen:
    """The base of the floor's immutable values: every subclass is a frozen dataclass.

    They share the methods below. Having `dataclass` write those and a docstring for each of
    some hundreds of classes would slow a console's start.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(init=False, eq=False, repr=False)(cls)

    if not TYPE_CHECKING:  # A type checker must go on judging these by the fields.

        def __init__(self, *args, **named):
            defaults, unset = _layout(type(self))
            values = vars(self)
            values.update(defaults)
            values.update(zip(defaults, args, strict=False))
            if named:
                if not named.keys().isdisjoint(islice(defaults, len(args))):
                    raise TypeError(f"{type(self).__name__} was given a field twice")
                values.update(named)
            if len(args) > len(defaults) or len(values) > len(defaults):
                raise TypeError(f"{type(self).__name__} was given a field that it lacks")
            for name, make in unset:
                if values[name] is MISSING:
                    if make is MISSING:
                        raise TypeError(f"{type(self).__name__} needs its {name}")
                    values[name] = make()

        def __setattr__(self, name, value):
            raise FrozenInstanceError(name)

        def __delattr__(self, name):
            raise FrozenInstanceError(name)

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
