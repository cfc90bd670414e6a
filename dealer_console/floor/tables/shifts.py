"""Opening, counting and closing a table."""

from collections.abc import Mapping

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import alert_variance, is_notable, variance_reason
from dealer_console.floor.cage.slip_records import open_slips
from dealer_console.floor.cage.slips import TableAndCageCommand
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.ledger import Purpose, Transfer, move, value_of
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import (
    SUPERVISOR,
    dealer_or_supervisor,
    require,
    require_dealer,
    require_in_charge,
)
from dealer_console.floor.tables.calls import answer_call
from dealer_console.floor.tables.estimates import carry_ratings, end_ratings
from dealer_console.floor.tables.guards import open_shift, require_between_hands
from dealer_console.floor.tables.reasons import ReasonOwed, require_explained
from dealer_console.floor.tables.recording import record_at
from dealer_console.floor.tables.records import CountPurpose, Recording, Table
from dealer_console.floor.tables.shift_events import (
    CountingChanged,
    FloatIssued,
    ShiftClosed,
    ShiftOpened,
    TrayCounted,
)


class BeginCount(TableCommand):
    """Hides the table's float and win on every screen until the count is entered."""

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_in_charge(context, table)
        require_between_hands(context, table)
        if not table.counting:
            context.emit(table.id, CountingChanged(True))


class CancelCount(TableCommand):
    """Gives up a blind count that was begun and not entered."""

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require(context, dealer_or_supervisor(table))
        if table.counting:
            context.emit(table.id, CountingChanged(False))


class _CountCommand(TableAndCageCommand):
    """A count, or the close on one: between hands, by the dealer and a supervisor."""

    def _signed_table(self, context: CommandContext) -> Table:
        table = context.table(self.table_id)
        require_dealer(context, table, SUPERVISOR)
        require_between_hands(context, table)
        answer_call(context, table.id, "signature")
        return table


def _opening_transfers(
    context: CommandContext, table: Table, cents: int
) -> tuple[tuple[Transfer, ...], int]:
    """The transfers that add `cents` to the float at an opener, and how much of it is a variance.

    A first opener is issued from the cage; a later one may differ from the last closer.
    """
    tray = ledger.tray(table.id)
    if table.last_shift_id:
        return move(ledger.over_short(table.id), tray, cents, Purpose.OPENING), cents
    if cents:
        issue = move(ledger.CAGE_CHIPS, ledger.TRANSIT, cents, Purpose.ISSUE)
        context.emit(CAGE, FloatIssued(table.id), issue)
    return move(ledger.TRANSIT, tray, cents, Purpose.ISSUE), 0


class OpenShift(_CountCommand):
    """Opens a table on a blind count of its float, perhaps at another level of `recording`."""

    needs_sure_clock = True

    chips: Mapping[int, int]
    recording: Recording | None = None

    def decide(self, context: CommandContext) -> None:
        table = self._signed_table(context)
        if table.shift_id:
            raise Illegal("table-open", table=table.name)
        if table.retired:
            raise Illegal("table-retired", table=table.name)
        chips = checks.chips(context.venue, self.chips)
        transfers, difference = _opening_transfers(context, table, value_of(chips) - table.balance)
        opened = ShiftOpened(context.providers.new_id(), chips, difference, table.seating.save())
        count = context.emit(table.id, opened, transfers)
        before = context.workers(table.id, table.last_shift_id)
        where = phrase("where-opener", table=table.name)
        alert_variance(context, table.id, where, difference, before)
        if is_notable(context, difference):
            context.emit(table.id, ReasonOwed("opener", opened.shift_id, count.number))
        record_at(context, table.id, self.recording)


class CountTray(_CountCommand):
    """A spot count or a closer; or a recount, if the last count had this purpose and stands.

    What it finds is a variance if every bet since the last count was recorded, and otherwise play.
    Only then may the table go on at another level of `recording`.
    """

    purpose: CountPurpose
    chips: Mapping[int, int]
    recording: Recording | None = None

    def decide(self, context: CommandContext) -> None:
        table = self._signed_table(context)
        shift, chips = open_shift(context, table), checks.chips(context.venue, self.chips)
        recount = table.count_standing_at(context.now) == self.purpose
        difference, last = value_of(chips) - table.balance, shift.counts[-1]
        unrecorded = last.play is not None if recount else table.recording != "bets"
        if self.purpose == "closer":
            _require_no_slip_in_transit(context, table)
        if self.purpose != "opener":
            transfers = ledger.found_by_count(table.id, difference, play=unrecorded)
        elif recount:
            transfers, difference = _opening_transfers(context, table, difference)
        else:
            raise Illegal("opener-recount-late")
        difference += last.difference + (last.play or 0) if recount else 0
        difference, play = (0, difference) if unrecorded else (difference, None)
        notable = is_notable(context, difference)
        counted = TrayCounted(self.purpose, chips, difference, not recount, notable, play)
        context.emit(table.id, counted, transfers)
        where = phrase("where-tray", table=table.name)
        if last.purpose == "closer" and not recount:
            # Nobody closed on it, so it has not been alerted to.
            alert_variance(context, table.id, where, last.difference)
        if self.purpose != "closer":
            alert_variance(context, table.id, where, difference)
        record_at(context, table.id, self.recording)


class CloseShift(_CountCommand):
    """Closes on the closer just counted, which with `change_shift` opens the next shift too."""

    reason: str = ""
    change_shift: bool = False

    def decide(self, context: CommandContext) -> None:
        table = self._signed_table(context)
        shift = open_shift(context, table)
        _require_no_slip_in_transit(context, table)
        if table.count_standing_at(context.now) != "closer":
            raise Illegal("closer-missing")
        require_explained(context, table.id, "opener", shift.id)
        variance = shift.counted_variance
        assert shift.counts[-1].total == shift.booked_float
        reason = variance_reason(context, variance, self.reason)
        notable = is_notable(context, variance)
        rated = end_ratings(context, table.id)
        context.emit(table.id, ShiftClosed(reason, notable, self.change_shift))
        alert_variance(context, table.id, phrase("where-tray", table=table.name), variance)
        if self.change_shift:
            seating = table.seating.for_new_shift().save()
            chips = shift.counts[-1].chips
            context.emit(table.id, ShiftOpened(context.providers.new_id(), chips, 0, seating))
            carry_ratings(context, table.id, rated)


def _require_no_slip_in_transit(context: CommandContext, table: Table) -> None:
    for slip in open_slips(context.repository, table.id):
        slip.require_at_rest()
