"""What happens to a table's shift: it is opened, counted and closed."""

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Chips
from dealer_console.floor.tables.dealers import end_stints
from dealer_console.floor.tables.estimate_records import Estimate
from dealer_console.floor.tables.records import CountPurpose, Shoe, Table
from dealer_console.floor.tables.shift_records import Count, Shift, Stint
from dealer_console.floor.tables.tallies import current_shift


class CountingChanged(Event):
    """A blind count begins, or is given up."""

    event_kind = "counting"
    begun: bool

    def apply(self, projection: Projection) -> None:
        projection.change(Table, counting=self.begun)


class FloatIssued(Event):
    """The cage's side of a table's first opener."""

    event_kind = "float-issued"
    table_id: str


class ShiftOpened(Event):
    """A table's shift begins on a blind count.

    `difference` is the opener less the last closer.
    """

    event_kind = "shift-opened"
    shift_id: str
    chips: Chips
    difference: int
    seating: Saved

    def apply(self, projection: Projection) -> None:
        table, recorded = projection.the(Table), projection.recorded
        opener = _count(projection, "opener", self.chips, self.difference, blind=True)
        projection.put(
            Shift(
                id=self.shift_id,
                table_id=table.id,
                table_name=table.name,
                game=table.game,
                day=recorded.day,
                period=recorded.period,
                opened_at=recorded.at,
                first_event=recorded.number,
                counts=(opener,),
                saved_seating=self.seating,
                stints=(Stint(table.dealer_id, recorded.at),) if table.dealer_id else (),
            )
        )
        projection.change(Table, shift_id=self.shift_id, saved_seating=self.seating)
        if self.difference:
            what = phrase("opener-differs", table=table.name)
            projection.incident("variance", what, amount=self.difference)
            projection.loose_money(what, self.difference)


class TrayCounted(Event):
    """The float is counted. `difference` is the count less what the journal said.

    Where bets went unrecorded that is `play` instead, and `difference` is 0.
    """

    event_kind = "tray-counted"
    purpose: CountPurpose
    chips: Chips
    difference: int
    blind: bool
    notable: bool
    play: int | None = None

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        shift = current_shift(projection)
        count = _count(projection, self.purpose, self.chips, self.difference, blind=self.blind)
        count = count.but(play=self.play)
        if not self.blind:
            count = count.but(unrecorded_play=shift.counts[-1].unrecorded_play)
        counted = shift.but(counts=(*shift.counts, count))
        if self.play is not None:
            found = Estimate(count.at, count.total, shift.win_with(count.total), counted=True)
            counted = counted.with_estimate(found)
        projection.put(counted)
        if not self.blind:
            change = count.total - shift.counts[-1].total
            projection.incident("recount", phrase("incident-recount"), amount=change)
            if self.purpose == "opener":
                moved = self.difference - shift.counts[-1].difference
                projection.loose_money(phrase("opener-differs", table=table.name), moved)
        elif self.difference and self.purpose == "spot":
            projection.incident(
                "variance", phrase("incident-spot-variance"), amount=self.difference
            )


def _count(
    projection: Projection, purpose: CountPurpose, chips: Chips, difference: int, blind: bool
) -> Count:
    table, recorded = projection.the(Table), projection.recorded
    projection.put(
        table.but(
            counting=False,
            standing_count=purpose,
            counted_event=recorded.number,
            counted_at=recorded.at,
            can_unsettle=False,
            unrecorded_play=False,
        )
    )
    signed = (recorded.at, recorded.number, recorded.signers)
    return Count(
        purpose, chips, difference, blind, *signed, table.unrecorded_play, None, table.recording
    )


class ShiftClosed(Event):
    """A table's shift ends on its last count.

    Unless play goes on into the next shift, the seats and the shoe are cleared.
    """

    event_kind = "shift-closed"
    reason: str
    notable: bool
    play_goes_on: bool

    def apply(self, projection: Projection) -> None:
        table, recorded = projection.the(Table), projection.recorded
        shift = current_shift(projection)
        shift = shift.but(
            closed_at=recorded.at,
            last_event=recorded.number,
            closing_reason=self.reason,
            closed_by=recorded.signers,
            stints=end_stints(shift, projection),
        )
        projection.put(shift)
        projection.put(table.but(shift_id=None, last_shift_id=shift.id, counting=False))
        if not self.play_goes_on:
            projection.change(Table, saved_seating=None, players={}, unclaimed={})
            projection.change(Table, departures={}, seat_moves=(), handovers=())
            projection.put(Shoe())
        if shift.variance:
            what = phrase("incident-closed-variance")
            projection.incident("variance", what, amount=shift.variance, reason=self.reason)
