"""A player's rating: their play and their cash, added up."""

from collections.abc import Iterable
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple, Self

from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.tables.luck import theoretical_cents


class EstimatedRating(NamedTuple):
    """Play that a supervisor judged by eye. It is never added to the exact figures."""

    time_played: timedelta
    average_bet: int
    wagered: int
    theoretical_win: int


class Rating(NamedTuple):
    """A player's play and cash, summed over tables and the cage from their `PlayerDay`s."""

    hands: int = 0
    seconds: int = 0
    wagered: int = 0
    net: int = 0
    """What the player won."""
    theoretical: int = 0
    """The house's expected win where it banks, in thousandths of a cent."""
    cash_in: int = 0
    cash_out: int = 0
    tickets: int = 0
    estimated_seconds: int = 0
    estimated_stakes: int = 0
    estimated_wagered: int = 0
    estimated_theoretical: int = 0

    @classmethod
    def total(cls, parts: Iterable["PlayerDay | Rating"]) -> Self:
        rows = list(parts)
        return cls(*(sum(getattr(row, name) for row in rows) for name in cls._fields))

    @property
    def estimated(self) -> "EstimatedRating | None":
        if not (seconds := self.estimated_seconds):
            return None
        return EstimatedRating(
            timedelta(seconds=seconds),
            round(Fraction(self.estimated_stakes, seconds)),
            self.estimated_wagered,
            theoretical_cents(self.estimated_theoretical),
        )

    @property
    def time_played(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    @property
    def average_bet(self) -> int | None:
        return round(Fraction(self.wagered, self.hands)) if self.hands else None

    @property
    def theoretical_win(self) -> int:
        """The house's, in cents."""
        return theoretical_cents(self.theoretical)
