"""A player's account, its entries, and markers. The cage's stream keeps them all."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from dealer_console.floor.core.records import CAGE, IndexEntry, Record, RecordFinder
from dealer_console.floor.people.player_records import Player

EntryKind = Literal["marker", "repayment", "write-off", "deposit", "draw", "return"]

EFFECTS: dict[EntryKind, tuple[int, int]] = {
    "marker": (1, 0),
    "repayment": (-1, 0),
    "write-off": (-1, 0),
    "deposit": (0, 1),
    "draw": (0, -1),
    "return": (0, -1),
}
"""Which way each kind moves what the player owes, and what the house holds for them."""


class Account(Record):
    """What stands under one player's id. A merged player has several: see `Standing`."""

    record_kind = "account"
    player_id: str
    limit: int = 0
    limit_event: int = 0
    owed: int = 0
    held: int = 0

    @property
    def key(self) -> str:
        return self.player_id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(live=bool(self.limit or self.owed or self.held))


class Standing(NamedTuple):
    """A player's credit limit, what they owe on markers, and their front money."""

    limit: int
    owed: int
    held: int

    @property
    def credit_left(self) -> int:
        return max(self.limit - self.owed, 0)


def standing_of(records: RecordFinder, player: Player) -> Standing:
    """A player's limit, debt and deposit, over all their merged records. The last limit holds."""
    accounts = [records.get(Account, CAGE, one) or Account(one) for one in player.ids]
    limit = max(accounts, key=lambda account: account.limit_event).limit
    return Standing(limit, sum(one.owed for one in accounts), sum(one.held for one in accounts))


class AccountEntry(Record):
    """A line of a player's statement. A reversal is a line of its own, with a negative amount.

    `markers` is what it adds to each marker's debt. It belongs to the `payment` of that number in
    the stream `place`; a write-off has none.
    """

    record_kind = "account-entry"
    number: int
    player_id: str
    kind: EntryKind
    amount: int
    markers: dict[int, int]
    place: str
    payment: int | None
    reason: str
    at: datetime
    day: date
    signers: tuple[str, ...]

    @property
    def key(self) -> str:
        return str(self.number)

    def index_entry(self) -> IndexEntry:
        tags = (f"player:{self.player_id}", f"payment:{self.place}:{self.payment}")
        return IndexEntry(self.day, self.at, tags=tags)

    @property
    def owed(self) -> int:
        return self.amount * EFFECTS[self.kind][0]

    @property
    def held(self) -> int:
        return self.amount * EFFECTS[self.kind][1]


class Marker(Record):
    """A player's signed promise to pay for chips. `owed` is what is left of it."""

    record_kind = "marker"
    serial: int
    player_id: str
    amount: int
    owed: int
    place: str
    at: datetime
    day: date
    signers: tuple[str, ...]
    void: bool = False
    prints: int = 0

    @property
    def key(self) -> str:
        return str(self.serial)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, self.owed > 0, (f"player:{self.player_id}",))


def open_markers(records: RecordFinder, player: Player) -> list[Marker]:
    """A player's markers that are still owed, oldest first."""
    found = (records.find(Marker, live=True, tags=[f"player:{one}"]) for one in player.ids)
    return sorted((marker for own in found for marker in own), key=lambda marker: marker.serial)
