"""The figures of several shifts, added together."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple, Self

from dealer_console.floor.tables.shift_records import Shift

SHIFT_AMOUNTS = (
    *("opener", "fills", "credits", "buy_ins", "hands_net", "adjustments", "rake", "tips"),
    *("expected_closer", "closer", "variance", "drop", "rake_box", "win"),
)
"""A shift's amounts, each named as `Shift` and `Totals` name it."""


_STAND_INS = {"drop": "drop_so_far", "rake_box": "rake_so_far"}


class Totals(NamedTuple):
    """Closed shifts added up. An open one has no result yet, and is left out.

    Where boxes are uncounted, `drop` and `rake_box` hold what stands in for them.
    """

    shifts: Sequence[Shift]
    elapsed: timedelta
    dealt: timedelta
    """The part of that in which hands were recorded."""
    hands: int
    opener: int
    fills: int
    credits: int
    buy_ins: int
    hands_net: int | None
    adjustments: int
    rake: int
    tips: int
    expected_closer: int | None
    closer: int
    variance: int | None
    """That of the shifts which have one."""
    drop: int
    rake_box: int
    win: int
    play: int
    uncounted: int
    """How many of the shifts are provisional."""
    held_win: int
    held_drop: int
    """These two are of the shifts that have a hold."""

    @classmethod
    def each(cls, shifts: Iterable[Shift]) -> list[Self]:
        """A shift's figures take some working out, so a long report does it once and adds these."""
        found = []
        for shift in shifts:
            if shift.closed_at is None:
                continue
            own = {name: getattr(shift, _STAND_INS.get(name, name)) for name in SHIFT_AMOUNTS}
            held = shift.hold is not None
            own |= {"held_win": own["win"] * held, "held_drop": own["drop"] * held}
            own["play"] = shift.play
            elapsed = shift.elapsed(shift.opened_at)
            own["dealt"] = shift.time_with_hands(shift.opened_at, shift.closed_at)
            own["hands"] = shift.hands
            found.append(cls([shift], elapsed, uncounted=shift.provisional, **own))
        return found

    @classmethod
    def added(cls, parts: Sequence[Self]) -> Self:
        shifts = [shift for part in parts for shift in part.shifts]
        elapsed = sum((part.elapsed for part in parts), timedelta(0))
        sums: dict[str, Any] = {
            name: sum(filter(None, map(attrgetter(name), parts))) for name in cls._fields[3:]
        }
        if any(part.hands_net is None for part in parts):
            sums |= {"hands_net": None, "expected_closer": None}
        if shifts and all(part.variance is None for part in parts if part.shifts):
            sums["variance"] = None
        return cls(shifts, elapsed, sum((part.dealt for part in parts), timedelta(0)), **sums)

    @classmethod
    def of(cls, shifts: Iterable[Shift]) -> Self:
        return cls.added(cls.each(shifts))

    @property
    def provisional(self) -> bool:
        return self.uncounted > 0

    @property
    def banked_win(self) -> int:
        """The win less the rake box."""
        return self.win - self.rake_box

    @property
    def all_held(self) -> bool:
        """Whether the hold is the whole win over the whole drop."""
        return (self.held_win, self.held_drop) == (self.win, self.drop)

    @property
    def hold(self) -> Fraction | None:
        """Summed win over summed drop, of the shifts that have a hold."""
        return Fraction(self.held_win, self.held_drop) if self.held_drop else None
