"""What the house made over some gaming days."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.core.incidents import LooseMoney
from dealer_console.floor.tables.totals import Totals


class HouseResult(NamedTuple):
    """The tables' win, the money that belongs to no shift, and the cage's variance."""

    win: int
    between_shifts: int
    cage_variance: int

    @classmethod
    def of(cls, tables: Totals, loose: Iterable[LooseMoney], cage: Iterable[CageShift]) -> Self:
        """An open cage shift has no variance yet, and adds nothing."""
        between = sum(one.amount for one in loose)
        return cls(tables.win, between, sum(shift.variance or 0 for shift in cage))

    @property
    def total(self) -> int:
        return self.win + self.between_shifts + self.cage_variance
