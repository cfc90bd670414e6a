"""A table's shift, and its figures."""

from dataclasses import field
from datetime import date, datetime, timedelta
from fractions import Fraction

from dealer_console.engine.game import Saved
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Chips, Notes, Purpose, value_of
from dealer_console.floor.core.records import IndexEntry, Record
from dealer_console.floor.core.tenders import Tender, with_cash
from dealer_console.floor.tables.records import CountPurpose


class Count(Frozen):
    """A statement about the tray. A recount is not blind, and stands in place of the one before."""

    purpose: CountPurpose
    chips: Chips
    difference: int
    """Counted, less what the journal said before this count and any that it repeats."""
    blind: bool
    at: datetime
    event: int
    signers: tuple[str, ...]
    unrecorded_play: bool = False

    @property
    def total(self) -> int:
        return value_of(self.chips)


class BoxCount(Frozen):
    """What the count room found in a shift's three boxes."""

    drop: int
    rake_box: int
    tip_box: int
    at: datetime
    signers: tuple[str, ...]
    reason: str = ""
    paper: dict[Tender, int] = field(default_factory=dict)
    """The part of the drop that is not cash."""
    notes: Notes = field(default_factory=dict)


class Stint(Frozen):
    """One dealer's unbroken time at the table."""

    dealer_id: str
    began: datetime
    ended: datetime | None = None
    hands: int = 0
    take_backs: int = 0

    def elapsed(self, now: datetime) -> timedelta:
        return max((self.ended or now) - self.began, timedelta(0))


class Outage(Frozen):
    """A time in which play went on without the console."""

    began: datetime
    ended: datetime
    note: str


class Shift(Record):
    """One table's run from an opener to a closer, and the figures that follow from it.

    A figure that is not known yet is None.
    """

    record_kind = "shift"
    id: str
    table_id: str
    table_name: str
    game: str
    day: date
    period: str
    opened_at: datetime
    first_event: int
    counts: tuple[Count, ...]
    saved_seating: Saved | None
    closed_at: datetime | None = None
    last_event: int | None = None
    """The closing event, whose hash is printed on the report."""
    closing_reason: str = ""
    closed_by: tuple[str, ...] = ()
    totals: dict[Purpose, int] = field(default_factory=dict)
    """What entered the float, by purpose; and for rake and tips, their boxes."""
    paper: dict[Tender, int] = field(default_factory=dict)
    """The part of the buy-ins that is not cash."""
    box_counts: tuple[BoxCount, ...] = ()
    stints: tuple[Stint, ...] = ()
    outages: tuple[Outage, ...] = ()
    hands: int = 0
    player_banked_hands: int = 0
    wagered: int = 0
    theoretical: int = 0
    """The house's expected win, in thousandths of a cent."""
    chance_variance: int = 0
    """The statistical variance of `hands_net`, in cents squared."""

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.opened_at, live=self.provisional)

    @property
    def standing_counts(self) -> tuple[Count, ...]:
        """The counts that no recount has replaced."""
        following = (*self.counts[1:], None)
        pairs = zip(self.counts, following, strict=True)
        return tuple(count for count, after in pairs if after is None or after.blind)

    @property
    def dealers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(stint.dealer_id for stint in self.stints))

    def elapsed(self, now: datetime) -> timedelta:
        return max((self.closed_at or now) - self.opened_at, timedelta(0))

    @property
    def opener(self) -> int:
        return self.standing_counts[0].total

    @property
    def fills(self) -> int:
        return self.totals.get(Purpose.FILL, 0)

    @property
    def credits(self) -> int:
        return -self.totals.get(Purpose.CREDIT, 0)

    @property
    def buy_ins(self) -> int:
        return -self.totals.get(Purpose.BUY_IN, 0)

    @property
    def hands_net(self) -> int:
        return self.totals.get(Purpose.HAND, 0)

    @property
    def adjustments(self) -> int:
        return self.totals.get(Purpose.ADJUSTMENT, 0)

    @property
    def rake(self) -> int:
        return self.totals.get(Purpose.RAKE, 0)

    @property
    def tips(self) -> int:
        return self.totals.get(Purpose.TIP, 0)

    @property
    def counted_variance(self) -> int:
        """What the counts so far have found and no ruling has explained."""
        return self.totals.get(Purpose.VARIANCE, 0)

    @property
    def expected_closer(self) -> int:
        moved = self.fills - self.credits - self.buy_ins
        return self.opener + moved + self.hands_net + self.adjustments

    @property
    def closer(self) -> int | None:
        return self.counts[-1].total if self.closed_at else None

    @property
    def variance(self) -> int | None:
        return None if self.closer is None else self.closer - self.expected_closer

    @property
    def drop(self) -> int | None:
        return self.box_counts[-1].drop if self.box_counts else None

    @property
    def buy_ins_by_tender(self) -> dict[Tender, int]:
        return with_cash(self.buy_ins, self.paper)

    @property
    def drop_by_tender(self) -> dict[Tender, int] | None:
        last = self.box_counts[-1] if self.box_counts else None
        return with_cash(last.drop, last.paper) if last else None

    @property
    def rake_box(self) -> int | None:
        return self.box_counts[-1].rake_box if self.box_counts else None

    @property
    def tip_box(self) -> int | None:
        return self.box_counts[-1].tip_box if self.box_counts else None

    @property
    def provisional(self) -> bool:
        return not self.box_counts

    @property
    def drop_so_far(self) -> int:
        """The drop, with the buy-ins standing in until it is counted."""
        return self.buy_ins if self.drop is None else self.drop

    @property
    def rake_so_far(self) -> int:
        """The rake box, with the rake standing in until it is counted."""
        return self.rake if self.rake_box is None else self.rake_box

    @property
    def win_so_far(self) -> int:
        """The win, with the live float standing in for the closer of an open shift."""
        tray = self.expected_closer + self.counted_variance if self.closer is None else self.closer
        return tray + self.credits + self.drop_so_far + self.rake_so_far - self.opener - self.fills

    @property
    def win(self) -> int | None:
        return None if self.closer is None else self.win_so_far

    @property
    def hold(self) -> Fraction | None:
        """Win as a fraction of drop."""
        if self.win is None or not self.drop_so_far or self.player_banked_hands:
            return None
        return Fraction(self.win, self.drop_so_far)
