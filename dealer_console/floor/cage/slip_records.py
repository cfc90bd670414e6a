"""A fill or credit slip."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Chips, value_of
from dealer_console.floor.core.records import IndexEntry, Record, RecordFinder

SlipKind = Literal["fill", "credit"]
SlipStatus = Literal["requested", "sent", "received", "rejected", "void", "unconfirmed"]


class Signature(Frozen):
    """The people who brought a slip to a status."""

    status: SlipStatus
    signers: tuple[str, ...]
    at: datetime
    reason: str = ""


class Slip(Record):
    """A fill or a credit: chips that pass between the cage and a table, and who signed for them."""

    record_kind = "slip"
    serial: int
    kind: SlipKind
    table_id: str
    table_name: str
    shift_id: str
    day: date
    period: str
    chips: Chips
    signatures: tuple[Signature, ...]
    version: int
    on_paper: bool = False
    """Written by hand, and entered afterwards. It is `unconfirmed` until a cashier signs."""
    prints: int = 0

    @property
    def key(self) -> str:
        return str(self.serial)

    def index_entry(self) -> IndexEntry:
        tags = (f"shift:{self.shift_id}", f"table:{self.table_id}")
        return IndexEntry(self.day, self.signatures[0].at, self.open, tags)

    @property
    def total(self) -> int:
        return value_of(self.chips)

    @property
    def status(self) -> SlipStatus:
        return self.signatures[-1].status

    @property
    def open(self) -> bool:
        return self.status not in ("received", "void")

    @property
    def on_the_books(self) -> bool:
        """Whether the float has moved, which it does at the dealer's signature."""
        return self.status == "received" or (self.kind == "credit" and self.in_transit)

    @property
    def in_transit(self) -> bool:
        """A rejected slip's chips stay in transit until the sender takes them back."""
        return self.status in ("sent", "rejected")

    @property
    def awaits_table(self) -> bool:
        """Whether the next signature is the dealer's."""
        return (self.kind, self.status) in (("fill", "sent"), ("credit", "requested"))

    @property
    def awaits_cage(self) -> bool:
        """Whether the next signature is the cashier's."""
        in_turn = (self.kind, self.status) in (("fill", "requested"), ("credit", "sent"))
        return in_turn or self.status == "unconfirmed"

    def require_at_rest(self) -> None:
        """A table cannot close while chips are on their way, or the cage has yet to confirm."""
        if self.in_transit:
            raise Illegal("slip-in-transit", serial=self.serial)
        if self.status == "unconfirmed":
            raise Illegal("slip-is-unconfirmed", serial=self.serial)

    def signature(self, status: SlipStatus) -> Signature | None:
        return next((one for one in self.signatures if one.status == status), None)


def open_slips(records: RecordFinder, table_id: str) -> list[Slip]:
    """A table's slips that still wait for somebody."""
    return records.find(Slip, live=True, tags=[f"table:{table_id}"])


def chips_in_transit(records: RecordFinder) -> int:
    """The value of all the chips that are between the cage and a table."""
    return sum(slip.total for slip in records.find(Slip, live=True) if slip.in_transit)
