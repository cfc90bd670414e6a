"""The cage and its shifts."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date, datetime

from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import (
    OUTSIDE_CHIPS,
    VAULT,
    Chips,
    Notes,
    Purpose,
    Transfer,
    drop_box,
    into,
    value_of,
)
from dealer_console.floor.core.records import IndexEntry, Record


class Cage(Record):
    """The cage as it stands now. `cash` and `chips` are what the journal says it holds."""

    record_kind = "cage"
    cash: int = 0
    chips: int = 0
    slips: int = 0
    markers: int = 0
    """These two are the last serials used."""
    closed_event: int = 0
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
    notes: Notes = field(default_factory=dict)
    """The cash by note and coin, if it was counted so."""

    @property
    def total(self) -> int:
        return self.cash + value_of(self.chips)


class Position(Frozen):
    """What the house holds and owes beyond the cage's drawer, at one moment.

    The vault's figures are unknown until it has been counted once.
    """

    vault_cash: int | None
    vault_chips: int | None
    chips_outstanding: int
    """Chips that have left the house's trays, boxes, cage and vault, and so are with players."""
    markers_owed: int
    front_money_held: int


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
    since_event: int = 0
    """The close of the shift before."""
    first_event: int = 0
    last_event: int | None = None
    position: Position | None = None
    """As it stood at the close."""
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

    @property
    def blind_to(self) -> tuple[str, ...]:
        """Who may be shown nothing that gives the closer away: its cashiers, until it closes."""
        return () if self.closed_at else self.cashiers

    def moved(self, purpose: Purpose) -> int:
        """What entered the cage for a purpose, cash and chips together."""
        return self.cash_moves.get(purpose, 0) + self.chip_moves.get(purpose, 0)

    @property
    def sales(self) -> int:
        return -self.chip_moves.get(Purpose.BUY_IN, 0)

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


class VaultBook(Record):
    """What one stream's transfers have put into the vault. The vault holds the sum of them all.

    `stock` is the part of the chips that came from outside the house.
    """

    record_kind = "vault-book"
    cash: int = 0
    chips: int = 0
    stock: int = 0

    def after(self, transfer: Transfer) -> "VaultBook":
        cents = into(VAULT, transfer)
        other = transfer.source if cents > 0 else transfer.target
        if other.endswith("cash") or other.startswith(drop_box("")):
            return self.but(cash=self.cash + cents)
        return self.but(
            chips=self.chips + cents, stock=self.stock + cents * (other == OUTSIDE_CHIPS)
        )


class VaultCount(Record):
    """A blind count of the vault. The first has nothing to differ from, and so no variances."""

    record_kind = "vault-count"
    event: int
    count: CageCount
    day: date
    cash_variance: int | None
    chip_variance: int | None

    @property
    def key(self) -> str:
        return str(self.event)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.count.at)
