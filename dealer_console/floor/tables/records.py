"""A table as it stands now."""

from dataclasses import field
from datetime import datetime, timedelta
from typing import Literal

from dealer_console.engine.game import Saved, Seating, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Phrase
from dealer_console.engine.rules import CARDS_ONLY
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import Record

CountPurpose = Literal["opener", "spot", "closer"]
Recording = Literal["counts", "cards", "bets"]
"""How much of a table's play is entered: none of it, only the cards, or everything."""
LEVELS: tuple[Recording, ...] = ("counts", "cards", "bets")
CallKind = Literal["dispute", "fill", "signature"]

_COUNT_STANDS = timedelta(minutes=10)


class Departure(Frozen):
    """What a seat held when it was left, which taking the leave back restores.

    `hand` was the table's latest hand then, and `event` the leave's own number. Once the seat
    is `retaken` by someone else, the leave stands.
    """

    player_id: str | None
    unclaimed: tuple[int, ...]
    seating: Saved | None
    hand: int
    event: int
    retaken: bool = False


class SeatMove(Frozen):
    """A player went from `seat` `to` another once hand `after` had ended."""

    seat: str
    to: str
    after: int


class Handover(Frozen):
    """What a ruling has the dealer pay to each party (negative: take), until that is confirmed."""

    key: str
    reference: str
    ruling: Phrase
    amounts: dict[str, int]


class Table(Record):
    """A table as it stands now: its terms, its live float, and who and what is at it."""

    record_kind = "table"
    id: str
    name: str
    game: str
    rules: str
    settings: dict[str, str]
    float_level: int
    retired: bool = False
    recording: Recording = "bets"
    pace: int | None = None
    """Bets that a player makes in an hour, for estimated ratings."""
    edge: int | None = None
    """The house's, in hundredths of a percent, for the same."""
    balance: int = 0
    """The live float. No screen may show it while `counting`, or unless it is `float_known`."""
    counting: bool = False
    standing_count: CountPurpose | None = None
    """The last count, for as long as nothing has been played or moved since."""
    counted_event: int = 0
    counted_at: datetime | None = None
    unrecorded_play: bool = False
    shift_id: str | None = None
    last_shift_id: str | None = None
    dealer_id: str | None = None
    dealer_since: datetime | None = None
    hand_number: int = 0
    """The hand in play, or else the last one."""
    last_settled: int = 0
    can_unsettle: bool = False
    """Whether no count, move or ruling has built on the last settlement."""
    saved_seating: Saved | None = None
    players: dict[str, str] = field(default_factory=dict)
    """Seat → the named or described player in it."""
    unclaimed: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Seat → the buy-ins of the unknown person in it, which become theirs if they are named."""
    calls: dict[CallKind, datetime] = field(default_factory=dict)
    disputes: int = 0
    managers_rules: str = ""
    """`rules` as a manager last saved them, before any change of limits by the pit."""
    lowest_limit: int | None = None
    highest_limit: int | None = None
    departures: dict[str, Departure] = field(default_factory=dict)
    """The latest of each seat."""
    seat_moves: tuple[SeatMove, ...] = ()
    """The latest few, by which earlier bets follow their players."""
    handovers: tuple[Handover, ...] = ()

    @property
    def terms(self) -> Terms:
        """Those of the next hand."""
        rules = f"{self.rules} {CARDS_ONLY}" if self.recording == "cards" else self.rules
        return Terms(rules, self.settings)

    @property
    def float_known(self) -> bool:
        """Play that is not recorded moves the float unseen."""
        return self.recording == "bets" or self.shift_id is None

    @property
    def seating(self) -> Seating:
        return game_named(self.game).seating(self.saved_seating)

    def count_standing_at(self, now: datetime) -> CountPurpose | None:
        """Where play can go on unrecorded, a count stands only for a few minutes."""
        lapsed = self.counted_at is None or now - self.counted_at > _COUNT_STANDS
        return None if lapsed and self.recording != "bets" else self.standing_count

    def without_call(self, kind: CallKind) -> dict[CallKind, datetime]:
        return {other: at for other, at in self.calls.items() if other != kind}


class Shoe(Record):
    """How often each card (`7h`, or plain `7`) was in a finished hand since the shuffle."""

    record_kind = "shoe"
    seen: dict[str, int] = field(default_factory=dict)
    first_hand: int = 0
    """The first hand that was finished from it; 0 until one is."""
