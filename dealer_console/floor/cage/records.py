"""The cage and its shifts."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date, datetime

from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Chips, Purpose, value_of
from dealer_console.floor.core.records import IndexEntry, Record


class Cage(Record):
    """The cage as it stands now. `cash` and `chips` are what the journal says it holds."""

    record_kind = "cage"
    cash: int = 0
    chips: int = 0
    slips: int = 0
    """The last serial used."""
    shift_id: str | None = None
    last_shift_id: str | None = None
    count_stands: bool = False
    """A closer has been counted, and nothing has moved since."""


class CageCount(Frozen):
    """What the cage was found to hold: cash by value, and chips by denomination."""

    cash: int
    chips: Chips
    blind: bool
    at: datetime
    signers: tuple[str, ...]

    @property
    def total(self) -> int:
        return self.cash + value_of(self.chips)


class CageShift(Record):
    """The cage's run from an opener to a closer, with what moved in between by purpose.

    The first count is the opener; once the shift has closed, the last is the closer.
    """

    record_kind = "cage-shift"
    id: str
    day: date
    period: str
    counts: tuple[CageCount, ...]
    closed_at: datetime | None = None
    closing_reason: str = ""
    cash_moves: dict[Purpose, int] = field(default_factory=dict)
    chip_moves: dict[Purpose, int] = field(default_factory=dict)
    cashiers: tuple[str, ...] = ()
    cash_difference: int = 0
    chip_difference: int = 0
    """These two are the opener less what the cage should have held since its last closer."""

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.opened_at, live=self.closed_at is None)

    @property
    def opened_at(self) -> datetime:
        return self.counts[0].at

    def moved(self, purpose: Purpose) -> int:
        """What entered the cage for a purpose, cash and chips together."""
        return self.cash_moves.get(purpose, 0) + self.chip_moves.get(purpose, 0)

    @property
    def sales(self) -> int:
        return self.cash_moves.get(Purpose.BUY_IN, 0)

    @property
    def cash_outs(self) -> int:
        return self.chip_moves.get(Purpose.CASH_OUT, 0)

    @property
    def expected_cash(self) -> int:
        return self.counts[0].cash + _explained(self.cash_moves)

    @property
    def expected_chips(self) -> int:
        return value_of(self.counts[0].chips) + _explained(self.chip_moves)

    @property
    def expected_closer(self) -> int:
        return self.expected_cash + self.expected_chips

    @property
    def found(self) -> tuple[int, int]:
        """The variances of cash and of chips that counts have found so far."""
        return self.cash_moves.get(Purpose.VARIANCE, 0), self.chip_moves.get(Purpose.VARIANCE, 0)

    @property
    def cash_variance(self) -> int | None:
        return self.found[0] if self.closed_at else None

    @property
    def chip_variance(self) -> int | None:
        return self.found[1] if self.closed_at else None

    @property
    def variance(self) -> int | None:
        """What the two variances do to the house's result. The controls judge each by itself."""
        return sum(self.found) if self.closed_at else None


def _explained(moves: Mapping[Purpose, int]) -> int:
    return sum(cents for purpose, cents in moves.items() if purpose != Purpose.VARIANCE)
