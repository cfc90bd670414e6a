"""Players, their cash and their play. Who they are is kept outside the journal."""

from collections import defaultdict
from datetime import date, datetime
from typing import Literal

from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import Days, IndexEntry, Record, RecordFinder
from dealer_console.floor.core.tenders import Tender


class Exclusion(Frozen):
    """The gaming days of a self-exclusion, both ends included. `bar` is the key of its `Bar`."""

    bar: str
    starts: date
    ends: date | None

    def over(self, day: date) -> bool:
        return self.ends is not None and day > self.ends


class Player(Record):
    """A player, known in the journal only by an id and a number.

    `merged` lists the records that were merged into this one, and `bars` the keys of the
    bars on any of them that have not been lifted.
    """

    record_kind = "player"
    id: str
    number: int
    barred: bool = False
    erased: bool = False
    merged: tuple[str, ...] = ()
    merged_into: str | None = None
    bars: tuple[str, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(live=self.merged_into is None)

    @property
    def ids(self) -> tuple[str, ...]:
        """Every id under which this person's cash and play were recorded."""
        return (self.id, *self.merged)

    def excluded(self, day: date) -> Exclusion | None:
        """The self-exclusion in force on a day; of several, the one that lasts longest."""
        in_force = (one for one in self.exclusions if one.starts <= day and not one.over(day))
        return max(in_force, key=lambda one: one.ends or date.max, default=None)

    def bound(self, day: date) -> bool:
        """Whether a self-exclusion is in force, or is still to come."""
        return not all(one.over(day) for one in self.exclusions)

    def kept_out(self, day: date) -> bool:
        """Barred by the house, or by their own request."""
        return self.barred or self.excluded(day) is not None


class Bar(Record):
    """A player's bar: who imposed it and why, and who lifted it. `event` imposed it.

    A self-exclusion has its days in `exclusion`.
    """

    record_kind = "bar"
    event: int
    player_id: str
    at: datetime
    day: date
    signers: tuple[str, ...]
    reason: str
    exclusion: Exclusion | None = None
    lifted_at: datetime | None = None
    lifted_by: tuple[str, ...] = ()
    lifted_because: str = ""

    @property
    def key(self) -> str:
        return str(self.event)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, live=self.lifted_at is None)


class PlayerCount(Record):
    """How many players have been added, which numbers the next."""

    record_kind = "player-count"
    players: int = 0


class PlayerDay(Record):
    """One player's gaming day at one table, or at the cage."""

    record_kind = "player-day"
    stream: str
    player_id: str
    day: date
    cash_in: int = 0
    cash_out: int = 0
    other_in: int = 0
    other_out: int = 0
    """These two are by every tender but cash."""
    bought: int = 0
    cashed: int = 0
    """These two are chips, by any tender."""
    tickets: int = 0
    hands: int = 0
    seconds: int = 0
    wagered: int = 0
    net: int = 0
    """What the player won."""
    theoretical: int = 0
    """The house's expected win, in thousandths of a cent."""
    unseen: int = 0
    """Above zero if they played where bets are not recorded, so that `wagered` lacks some."""
    estimated_seconds: int = 0
    estimated_stakes: int = 0
    """Each sitting's average bet times its seconds."""
    estimated_wagered: int = 0
    estimated_theoretical: int = 0

    @staticmethod
    def key_for(player_id: str, day: date) -> str:
        return f"{day}:{player_id}"

    @property
    def key(self) -> str:
        return self.key_for(self.player_id, self.day)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, tags=(f"player:{self.player_id}",))


def days_of_player(
    records: RecordFinder, player: Player, days: Days | None = None
) -> dict[date, list[PlayerDay]]:
    """Their rows of each gaming day, from every stream and merged record. The latest day first."""
    rows: defaultdict[date, list[PlayerDay]] = defaultdict(list)
    for player_id in player.ids:
        for row in records.find(PlayerDay, days=days, tags=[f"player:{player_id}"]):
            rows[row.day].append(row)
    return {day: rows[day] for day in sorted(rows, reverse=True)}


CounterKind = Literal["buy-in", "cash-out", "repayment", "deposit", "return"]
"""What the cage's counter does. A repayment is of markers; a deposit or return, of front money."""
PaymentKind = CounterKind | Literal["tip", "debt-paid", "debt-collected"]
PAID_IN: tuple[PaymentKind, ...] = ("buy-in", "repayment", "deposit", "debt-collected")


class Payment(Record):
    """Money between a player and the house, or a tip. Its number is that of its event."""

    record_kind = "payment"
    stream: str
    number: int
    kind: PaymentKind
    amount: int
    at: datetime
    day: date
    staff_id: str | None
    shift_id: str
    seat: str | None = None
    player_id: str | None = None
    tickets: int = 0
    reversed: bool = False
    tender: Tender = "cash"
    reference: str = ""
    """A bank's reference, a marker's serial or a dispute's reference."""
    offline: bool = False
    """It was made without the server."""

    @property
    def way(self) -> Literal["in", "out"] | None:
        """Whether the house took the tender or gave it. A tip is neither."""
        return None if self.kind == "tip" else "in" if self.kind in PAID_IN else "out"

    @property
    def key(self) -> str:
        return str(self.number)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, tags=(f"shift:{self.shift_id}", f"kind:{self.kind}"))
