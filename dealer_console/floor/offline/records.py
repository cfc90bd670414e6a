"""What a console did without the server, as the journal knows it."""

from datetime import date, datetime

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Phrase
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.core.records import IndexEntry, Record
from dealer_console.floor.hands.records import Outcome
from dealer_console.floor.tables.payment_events import Paid


class GivenCommand(Frozen):
    """A command that was accepted without the server. `kind` is its class, and `body` its JSON.

    The ids and lots that it drew follow from its `id`.
    """

    id: str
    kind: str
    body: str
    streams: tuple[str, ...]
    actor: Actor
    at: datetime
    doubtful: bool
    """The computer had been restarted, so `at` rests on its own clock."""
    dealer_id: str | None
    told: tuple[Transfer, ...]
    """The money that it moved at the table, as the dealer was shown."""


class OfflineSpell(Record):
    """One console's unbroken time without the server, as far as it has arrived."""

    record_kind = "offline-spell"
    id: str
    began: datetime
    day: date
    commands: int = 0
    """How many have been booked or held, which is what keeps any from arriving twice."""
    version: int = 0
    """The number of the last event that it brought."""
    hands: tuple[int, ...] = ()
    payments: int = 0
    doubtful: bool = False
    listed: bool = False
    """It is on the exception list."""
    held: Phrase | None = None
    """Why all that follows is held."""

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.began)


class HeldHand(Frozen):
    """A settled hand as its console last had it. If `begun`, its start is in the journal."""

    number: int
    begun: bool
    began_at: datetime
    rules: str
    settings: dict[str, str]
    seating: Saved
    opening: tuple[str, ...]
    steps: tuple[tuple[str, ...], ...]
    outcome: Outcome
    players: dict[str, str]


class HeldNote(Frozen):
    """Something held that moved no money, or an exception in a held hand."""

    at: datetime
    what: Phrase


class HeldPlay(Frozen):
    """A hand, a payment, or the notes of all else, with the commands that it came from."""

    id: str
    at: datetime
    dealer_id: str | None
    shift_id: str | None
    commands: tuple[GivenCommand, ...]
    transfers: tuple[Transfer, ...] = ()
    hand: HeldHand | None = None
    paid: Paid | None = None
    notes: tuple[HeldNote, ...] = ()

    @property
    def amount(self) -> int | None:
        """A payment's amount, or what the house won by a hand."""
        if self.hand:
            return self.hand.outcome.net.get(HOUSE, 0)
        return self.paid.amount if self.paid else None

    @property
    def bookable(self) -> bool:
        return self.amount is not None


class LateBooking(Frozen):
    """When, and on whose word, held play was booked after its shift had closed.

    `hand` is the number that a hand was given then.
    """

    at: datetime
    signers: tuple[str, ...]
    hand: int | None


def held_pictures_number(event: int) -> int:
    """The number under which a held hand's pictures are kept: one that no hand can have."""
    return -event


class HeldItem(Record):
    """Play that waits for a supervisor, who books it or sets it aside.

    `event` put it on the list. `after_event` is the table's last that its console had from the
    server.
    """

    record_kind = "held"
    table_id: str
    event: int
    play: HeldPlay
    why: Phrase
    after_event: int
    day: date
    decided_by: str | None = None
    booked: bool = False
    reason: str = ""
    late: LateBooking | None = None

    @property
    def key(self) -> str:
        return self.play.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.play.at, live=self.decided_by is None)
