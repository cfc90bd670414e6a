"""Disputes, their rulings, and the debts that rulings leave."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import IndexEntry, Record
from dealer_console.floor.hands.records import Outcome

RulingKind = Literal["stands", "correct", "void", "mispay", "goodwill"]
RESETTLING: tuple[RulingKind, ...] = ("correct", "void")
"""These replace the hand's settlement. The others leave it, whatever chips they move."""


class Exchange(Frozen):
    """What really went to a party (negative: came from it), beside what the record now says.

    `earlier` changed hands at the time of the hand without being recorded, and `now` changes hands
    with the ruling. Whatever is still due is `owed`, or else written off.
    """

    party: str
    now: int = 0
    earlier: int = 0
    owed: bool = False


class Verdict(Frozen):
    """A ruling's substance, which can be worked out before anybody signs it."""

    kind: RulingKind
    amount: int
    """The greater of the claim and what changes hands. It decides who may rule."""
    due: dict[str, int]
    """Party → the new net less the old."""
    exchanges: tuple[Exchange, ...]
    outcome: Outcome | None
    """The corrected settlement."""
    moves_in_shift: str | None
    """The open shift whose float pays; None if the cage does."""
    after_close: bool
    adjustment: int
    """What it adds to that shift's `adjustments`, or to the cage."""
    explains: int
    """The part of a variance, already counted, that it accounts for."""
    seating_kept: Phrase | None
    """Why the stacks or the bank could not be moved."""
    at_counter: bool = False
    """The table is closed, so what would change hands now waits at the cage as debts."""

    def rest(self, exchange: Exchange) -> int:
        """What remains due to a party after a correction or a void."""
        if self.kind not in RESETTLING:
            return 0
        return self.due.get(exchange.party, 0) - exchange.now - exchange.earlier

    def debt(self, exchange: Exchange) -> int:
        """What the cage is left to pay a party; or to collect, if negative."""
        return self.rest(exchange) * exchange.owed + exchange.now * self.at_counter


class Ruling(Frozen):
    """A verdict as it was given: by whom, when and why."""

    verdict: Verdict
    reason: str
    signers: tuple[str, ...]
    rank: int
    at: datetime
    day: date


class Note(Frozen):
    """A line of a dispute's history, which is never edited.

    `what` is set on the notes that record an escalation, a reopening or a replaced claim.
    """

    staff_id: str | None
    at: datetime
    text: str
    camera: str = ""
    what: Phrase | None = None


class Dispute(Record):
    """An argument at a table, usually over one hand, with its notes and rulings.

    `flags` is set when the rules raised it.
    """

    record_kind = "dispute"
    id: str
    table_id: str
    reference: str
    shift_id: str | None
    hand: int | None
    seat: str | None
    player_id: str | None
    claim: str
    claimed: int
    flags: tuple[str, ...]
    raised_by: str | None
    at: datetime
    day: date
    version: int
    open: bool = True
    least_rank: int = 1
    notice_to_regulator: bool = False
    notes: tuple[Note, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    @property
    def key(self) -> str:
        return self.id

    @property
    def next_ruling(self) -> str:
        """A name for the ruling that would end it now."""
        return f"{self.id}:{len(self.rulings)}"

    def index_entry(self) -> IndexEntry:
        shifts = {self.shift_id, *(ruling.verdict.moves_in_shift for ruling in self.rulings)}
        tags = [f"shift:{shift}" for shift in shifts if shift] + [f"hand:{self.hand}"]
        return IndexEntry(self.day, self.at, self.open, tuple(sorted(tags)))


class Debt(Record):
    """What the house owes a player after a ruling; negative if the player owes the house."""

    record_kind = "debt"
    id: str
    table_id: str
    reference: str
    party: str
    player_id: str | None
    amount: int
    at: datetime
    day: date
    ruled_by: tuple[str, ...]
    settled_at: datetime | None = None

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, live=self.settled_at is None)
