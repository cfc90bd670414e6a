"""The house's actual win, against what the odds and chance allow."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt
from typing import NamedTuple, Self

from dealer_console.engine.money import rounded
from dealer_console.floor.tables.shift_records import Shift


def theoretical_cents(thousandths: int) -> int:
    """A theoretical win in cents. Records add it up in thousandths, so it is rounded only once."""
    return rounded(Fraction(thousandths, 1000))


class Luck(NamedTuple):
    """The net of house-banked hands, with the exact mean and variance that the odds give it."""

    actual: int = 0
    thousandths: int = 0
    variance: int = 0

    def plus(self, shifts: Sequence[Shift]) -> Self:
        return type(self)(
            self.actual + sum(shift.recorded_net for shift in shifts),
            self.thousandths + sum(shift.theoretical for shift in shifts),
            self.variance + sum(shift.chance_variance for shift in shifts),
        )

    @property
    def theoretical(self) -> int:
        return theoretical_cents(self.thousandths)

    @property
    def band(self) -> tuple[int, int]:
        """Two standard deviations either way."""
        reach = isqrt(4 * self.variance)
        return self.theoretical - reach, self.theoretical + reach

    @property
    def within_chance(self) -> bool:
        return self.band[0] <= self.actual <= self.band[1]
