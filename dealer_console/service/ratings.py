"""Players' ratings, which come from the hands themselves."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple, Self

from dealer_console.floor.books import VENUE, Days
from dealer_console.floor.records.player import Player, PlayerDay
from dealer_console.service import queries
from dealer_console.store.reader import Reader


class Rating(NamedTuple):
    """Sums over tables and the cage. Its fields are those of `PlayerDay`."""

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

    @classmethod
    def total(cls, parts: Iterable["PlayerDay | Rating"]) -> Self:
        rows = list(parts)
        return cls(*(sum(getattr(row, name) for row in rows) for name in cls._fields))

    @property
    def time_played(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    @property
    def average_bet(self) -> int | None:
        return round(Fraction(self.wagered, self.hands)) if self.hands else None

    @property
    def theoretical_win(self) -> int:
        """The house's, in cents."""
        return round(Fraction(self.theoretical, 1000))


def ratings(books: Reader, days: Days) -> dict[str, Rating]:
    """Everyone who played or changed money, by the id that stands for them after any merges."""
    rows: defaultdict[str, list[PlayerDay]] = defaultdict(list)
    for row in books.find(PlayerDay, days=days):
        rows[row.player_id].append(row)
    for player_id in list(rows):
        if kept := queries.the(books, Player, VENUE, player_id).merged_into:
            rows[kept] += rows.pop(player_id)
    return {player_id: Rating.total(own) for player_id, own in rows.items()}


def daily_ratings(books: Reader, player: Player, days: Days | None = None) -> dict[date, Rating]:
    """One player's gaming days, the latest first."""
    rows: defaultdict[date, list[PlayerDay]] = defaultdict(list)
    for player_id in player.ids:
        for row in books.find(PlayerDay, days=days, tags=[f"player:{player_id}"]):
            rows[row.day].append(row)
    return {day: Rating.total(rows[day]) for day in sorted(rows, reverse=True)}
