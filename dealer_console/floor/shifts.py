"""Opening, counting and closing a table."""

from collections.abc import Mapping

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger
from dealer_console.floor.alerts import alert_variance, is_notable, variance_reason
from dealer_console.floor.authority import SUPERVISOR, dealer_at, either, require, require_dealer
from dealer_console.floor.books import CAGE
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.ledger import Chips, Purpose, Transfer, move, value_of
from dealer_console.floor.play import require_between_hands
from dealer_console.floor.records.shift import Count, Shift, Stint
from dealer_console.floor.records.slip import Slip
from dealer_console.floor.records.table import CountPurpose, Shoe, Table
from dealer_console.floor.tables import answer_call, end_stints, open_shift


class Counting(Event):
    """A blind count begins, or is given up."""

    event_kind = "counting"
    begun: bool

    def apply(self, page: Page) -> None:
        page.change(Table, counting=self.begun)


class FloatIssued(Event):
    """The cage's side of a table's first opener."""

    event_kind = "float-issued"
    table_id: str


class ShiftOpened(Event):
    """`difference` is the opener less the last closer."""

    event_kind = "shift-opened"
    shift_id: str
    chips: Chips
    difference: int
    seating: Saved

    def apply(self, page: Page) -> None:
        table, posted = page.the(Table), page.posted
        opener = _count(page, "opener", self.chips, self.difference, blind=True)
        page.put(
            Shift(
                id=self.shift_id,
                table_id=table.id,
                table_name=table.name,
                game=table.game,
                day=posted.day,
                period=posted.period,
                opened_at=posted.at,
                first_event=posted.number,
                counts=(opener,),
                saved_seating=self.seating,
                stints=(Stint(table.dealer_id, posted.at),) if table.dealer_id else (),
            )
        )
        page.change(Table, shift_id=self.shift_id, saved_seating=self.seating)
        if self.difference:
            what = phrase("opener-differs", table=table.name)
            page.incident("variance", what, amount=self.difference)
            page.loose_money(what, self.difference)


class TrayCounted(Event):
    event_kind = "tray-counted"
    purpose: CountPurpose
    chips: Chips
    difference: int
    blind: bool
    notable: bool

    def apply(self, page: Page) -> None:
        table = page.the(Table)
        shift = page.the(Shift, table.shift_id or "")
        count = _count(page, self.purpose, self.chips, self.difference, blind=self.blind)
        if not self.blind:
            count = count.but(unrecorded_play=shift.counts[-1].unrecorded_play)
        page.put(shift.but(counts=(*shift.counts, count)))
        if not self.blind:
            change = count.total - shift.counts[-1].total
            page.incident("recount", phrase("incident-recount"), amount=change)
            if self.purpose == "opener":
                moved = self.difference - shift.counts[-1].difference
                page.loose_money(phrase("opener-differs", table=table.name), moved)
        elif self.notable and self.purpose == "spot":
            page.incident("variance", phrase("incident-spot-variance"), amount=self.difference)


def _count(page: Page, purpose: CountPurpose, chips: Chips, difference: int, blind: bool) -> Count:
    table, posted = page.the(Table), page.posted
    page.put(
        table.but(
            counting=False,
            standing_count=purpose,
            counted_event=posted.number,
            can_unsettle=False,
            unrecorded_play=False,
        )
    )
    signed = (posted.at, posted.number, posted.signers)
    return Count(purpose, chips, difference, blind, *signed, table.unrecorded_play)


class ShiftClosed(Event):
    """Unless play goes on into the next shift, the seats and the shoe are cleared."""

    event_kind = "shift-closed"
    reason: str
    notable: bool
    play_goes_on: bool

    def apply(self, page: Page) -> None:
        table, posted = page.the(Table), page.posted
        shift = page.the(Shift, table.shift_id or "")
        shift = shift.but(
            closed_at=posted.at,
            last_event=posted.number,
            closing_reason=self.reason,
            stints=end_stints(shift, page),
        )
        page.put(shift)
        page.put(table.but(shift_id=None, last_shift_id=shift.id, counting=False))
        if not self.play_goes_on:
            page.change(Table, saved_seating=None, players={}, unclaimed={})
            page.put(Shoe())
        if self.notable:
            what = phrase("incident-closed-variance")
            page.incident("variance", what, amount=shift.variance, reason=self.reason)


class BeginCount(TableCommand):
    """Hides the table's float and win on every screen until the count is entered."""

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require_dealer(desk, table)
        require_between_hands(desk, table)
        if not table.counting:
            desk.emit(table.id, Counting(True))


class CancelCount(TableCommand):
    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require(desk, either(dealer_at(table), SUPERVISOR))
        if table.counting:
            desk.emit(table.id, Counting(False))


class _CountCommand(TableCommand):
    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE)

    def _signed_table(self, desk: Desk) -> Table:
        table = desk.table(self.table_id)
        require_dealer(desk, table, SUPERVISOR)
        require_between_hands(desk, table)
        answer_call(desk, table.id, "signature")
        return table


def _opening_transfers(desk: Desk, table: Table, cents: int) -> tuple[tuple[Transfer, ...], int]:
    """A first opener is issued from the cage; a later one may differ from the last closer."""
    tray = ledger.tray(table.id)
    if table.last_shift_id:
        return move(ledger.over_short(table.id), tray, cents, Purpose.OPENING), cents
    if cents:
        issue = move(ledger.CAGE_CHIPS, ledger.TRANSIT, cents, Purpose.ISSUE)
        desk.emit(CAGE, FloatIssued(table.id), issue)
    return move(ledger.TRANSIT, tray, cents, Purpose.ISSUE), 0


class OpenShift(_CountCommand):
    chips: Mapping[int, int]

    def decide(self, desk: Desk) -> None:
        table = self._signed_table(desk)
        if table.shift_id:
            raise Illegal("table-open", table=table.name)
        if table.retired:
            raise Illegal("table-retired", table=table.name)
        chips = checks.chips(desk.venue, self.chips)
        transfers, difference = _opening_transfers(desk, table, value_of(chips) - table.balance)
        opened = ShiftOpened(desk.sources.new_id(), chips, difference, table.seating.save())
        desk.emit(table.id, opened, transfers)
        alert_variance(desk, table.id, phrase("where-opener", table=table.name), difference)


class CountTray(_CountCommand):
    """A spot count or a closer; or a recount, if the last count had this purpose and stands."""

    purpose: CountPurpose
    chips: Mapping[int, int]

    def decide(self, desk: Desk) -> None:
        table = self._signed_table(desk)
        shift, chips = open_shift(desk, table), checks.chips(desk.venue, self.chips)
        recount = table.standing_count == self.purpose
        difference = value_of(chips) - table.balance
        if self.purpose == "closer":
            _require_no_slip_in_transit(desk, table)
        if self.purpose != "opener":
            accounts = ledger.over_short(table.id), ledger.tray(table.id)
            transfers = move(*accounts, difference, Purpose.VARIANCE)
        elif recount:
            transfers, difference = _opening_transfers(desk, table, difference)
        else:
            raise Illegal("opener-recount-late")
        difference += shift.counts[-1].difference if recount else 0
        notable = is_notable(desk, difference)
        counted = TrayCounted(self.purpose, chips, difference, not recount, notable)
        desk.emit(table.id, counted, transfers)
        where, before = phrase("where-tray", table=table.name), shift.counts[-1]
        if before.purpose == "closer" and not recount:
            # Nobody closed on it, so it has not been alerted to.
            alert_variance(desk, table.id, where, before.difference)
        if self.purpose != "closer":
            alert_variance(desk, table.id, where, difference)


class CloseShift(_CountCommand):
    """Closes on the closer just counted, which with `change_shift` opens the next shift too."""

    reason: str = ""
    change_shift: bool = False

    def decide(self, desk: Desk) -> None:
        table = self._signed_table(desk)
        shift = open_shift(desk, table)
        _require_no_slip_in_transit(desk, table)
        if table.standing_count != "closer":
            raise Illegal("closer-missing")
        variance = shift.counted_variance
        assert variance == shift.counts[-1].total - shift.expected_closer
        reason = variance_reason(desk, variance, self.reason)
        notable = is_notable(desk, variance)
        desk.emit(table.id, ShiftClosed(reason, notable, self.change_shift))
        alert_variance(desk, table.id, phrase("where-tray", table=table.name), variance)
        if self.change_shift:
            seating = table.seating.for_new_shift().save()
            chips = shift.counts[-1].chips
            desk.emit(table.id, ShiftOpened(desk.sources.new_id(), chips, 0, seating))


def _require_no_slip_in_transit(desk: Desk, table: Table) -> None:
    for slip in desk.books.find(Slip, live=True, tags=[f"table:{table.id}"]):
        if slip.in_transit:
            raise Illegal("slip-in-transit", serial=slip.serial)
