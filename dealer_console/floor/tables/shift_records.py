"""A table's shift, and its figures."""

from dataclasses import field
from datetime import date, datetime, timedelta
from fractions import Fraction

from dealer_console.engine.game import Saved
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Chips, Notes, Purpose, value_of
from dealer_console.floor.core.records import IndexEntry, Record
from dealer_console.floor.core.tenders import Tender, with_cash
from dealer_console.floor.tables.estimate_records import Estimate, RatingCard
from dealer_console.floor.tables.records import LEVELS, CountPurpose, Recording, Table

_SECOND_THOUGHTS = timedelta(minutes=5)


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
    play: int | None = None
    """If bets went unrecorded before it, what it found is this, and `difference` is 0."""
    recording: Recording = "bets"
    """The table's level from this count on."""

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

    @property
    def length(self) -> timedelta:
        """Nothing, until it has ended."""
        return self.elapsed(self.began)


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
    estimates: tuple[Estimate, ...] = ()
    ratings: tuple[RatingCard, ...] = ()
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
    def stretches(self) -> tuple[Count, ...]:
        """The count that began each stretch of play."""
        return self.standing_counts[:-1] if self.closed_at else self.standing_counts

    @property
    def recording(self) -> Recording:
        """The least that was recorded."""
        return min((count.recording for count in self.stretches), key=LEVELS.index)

    @property
    def has_hands(self) -> bool:
        """Whether hands were entered at any time. If not, their number is unknown."""
        return any(count.recording != "counts" for count in self.stretches)

    def recorded_bets_at(self, at: datetime) -> bool:
        begun = [count for count in self.standing_counts if count.at <= at]
        return (begun or self.counts[:1])[-1].recording == "bets"

    def time_with_hands(self, began: datetime, ended: datetime) -> timedelta:
        """How much of this time lay outside the stretches that were only counted."""
        counts, time = self.standing_counts, max(ended - began, timedelta(0))
        for count, until in zip(counts, (*(one.at for one in counts[1:]), ended), strict=True):
            if count.recording == "counts":
                time -= max(min(until, ended) - max(count.at, began), timedelta(0))
        return max(time, timedelta(0))

    def with_estimate(self, estimate: Estimate) -> "Shift":
        """A guess that is followed at once by another figure was a slip, and gives way."""
        kept = (
            one for one in self.estimates if one.counted or estimate.at - one.at > _SECOND_THOUGHTS
        )
        return self.but(estimates=(*kept, estimate))

    @property
    def estimate(self) -> Estimate | None:
        """The latest, unless a count has told more since."""
        last = self.estimates[-1] if self.estimates else None
        return last if last and last.at >= self.counts[-1].at else None

    @property
    def likely_float(self) -> int:
        """The float, if the table has won nothing unrecorded since its last count or estimate."""
        estimate = self.estimate if self.float_now is None else None
        return estimate.win - self.win_with(0) if estimate else self.booked_float

    @property
    def dealers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(stint.dealer_id for stint in self.stints))

    @property
    def blind_to(self) -> tuple[str, ...]:
        """Who may be shown nothing that gives the float away: its dealers, until it closes."""
        return () if self.closed_at else self.dealers

    def hidden_from(self, staff_id: str | None, table: Table) -> bool:
        """Whether the float is kept from someone. During a blind count it is kept from all."""
        return staff_id in self.blind_to or (table.counting and not self.closed_at)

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
    def recorded_net(self) -> int:
        """What the hands whose bets were recorded put into the float."""
        return self.totals.get(Purpose.HAND, 0)

    @property
    def hands_net(self) -> int | None:
        return self.recorded_net if self.recording == "bets" else None

    @property
    def play(self) -> int:
        """What the counts so far show that the other play put into the float."""
        return self.totals.get(Purpose.PLAY, 0)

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
    def booked_float(self) -> int:
        """The float by the journal, which lacks any unrecorded play since the last count."""
        moved = self.fills - self.credits - self.buy_ins + self.adjustments
        return self.opener + moved + self.recorded_net + self.play + self.counted_variance

    @property
    def float_now(self) -> int | None:
        known = self.closed_at or self.counts[-1].recording == "bets"
        return self.booked_float if known else None

    @property
    def expected_closer(self) -> int | None:
        return self.booked_float - self.counted_variance if self.recording == "bets" else None

    @property
    def closer(self) -> int | None:
        return self.counts[-1].total if self.closed_at else None

    @property
    def variance(self) -> int | None:
        """That of the stretches in which every bet was recorded."""
        checked = self.closed_at and any(one.recording == "bets" for one in self.stretches)
        return self.counted_variance if checked else None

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

    def win_with(self, tray: int) -> int:
        """The win, if the shift closed on this float."""
        return tray + self.credits + self.drop_so_far + self.rake_so_far - self.opener - self.fills

    @property
    def win_so_far(self) -> int | None:
        """The win, with the live float standing in for the closer of an open shift."""
        tray = self.float_now if self.closer is None else self.closer
        return None if tray is None else self.win_with(tray)

    @property
    def win(self) -> int | None:
        return None if self.closer is None else self.win_so_far

    @property
    def hold(self) -> Fraction | None:
        """Win as a fraction of drop."""
        raked_unseen = self.rake_box and self.recording != "bets"
        if self.win is None or not self.drop_so_far or self.player_banked_hands or raked_unseen:
            return None
        return Fraction(self.win, self.drop_so_far)
