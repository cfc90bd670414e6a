"""The cage's shifts and their counts."""

from collections.abc import Sequence
from dataclasses import field

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import is_notable, variance_reason
from dealer_console.floor.cage.cashiers import current_cage_shift, join_shift, require_cashier
from dealer_console.floor.cage.position import position
from dealer_console.floor.cage.records import Cage, CageCount, CageShift, Position
from dealer_console.floor.cage.variances import alert_variances, list_variances
from dealer_console.floor.cage.vault import StockCount
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import (
    CAGE_CASH,
    CAGE_CHIPS,
    Chips,
    Notes,
    Purpose,
    Transfer,
    into,
    move,
)
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR, require
from dealer_console.floor.tables.reasons import ReasonOwed


class CageOpened(Event):
    """A cage shift begins on a blind count.

    `difference` is the opener less what the cage should have held since its last closer.
    """

    event_kind = "cage-opened"
    shift_id: str
    cash: int
    chips: Chips
    difference: int
    notes: Notes = field(default_factory=dict)

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        opener = CageCount(self.cash, self.chips, True, recorded.at, recorded.signers, self.notes)
        cash, chips = _opening_differences(recorded.transfers)
        shift = CageShift(self.shift_id, recorded.day, recorded.period, (opener,))
        cage = projection.get(Cage) or Cage()
        shift = shift.but(since_event=cage.closed_event, first_event=recorded.number)
        projection.put(shift.but(cash_difference=cash, chip_difference=chips))
        projection.put(cage.but(shift_id=self.shift_id, count_stands=False))
        list_variances(projection, phrase("cage-opener-differs"), (cash, chips))
        projection.loose_money(phrase("cage-opener-differs"), self.difference)


def _opening_differences(transfers: Sequence[Transfer]) -> tuple[int, int]:
    opening = [transfer for transfer in transfers if transfer.purpose == Purpose.OPENING]
    cash, chips = (sum(into(held, one) for one in opening) for held in (CAGE_CASH, CAGE_CHIPS))
    return cash, chips


class CageCounted(Event):
    """The cage's closer is counted, or counted again."""

    event_kind = "cage-counted"
    cash: int
    chips: Chips
    blind: bool
    notes: Notes = field(default_factory=dict)

    def apply(self, projection: Projection) -> None:
        shift, recorded = current_cage_shift(projection), projection.recorded
        count = CageCount(
            self.cash, self.chips, self.blind, recorded.at, recorded.signers, self.notes
        )
        projection.put(shift.but(counts=(*shift.counts, count)))
        projection.change(Cage, count_stands=True)
        if not self.blind:
            change = count.total - shift.counts[-1].total
            projection.incident("recount", phrase("incident-recount"), amount=change)


class CageClosed(Event):
    """A cage shift ends on its last count. `notable` is a variance over the threshold."""

    event_kind = "cage-closed"
    reason: str
    notable: bool
    position: Position | None = None

    def apply(self, projection: Projection) -> None:
        shift = current_cage_shift(projection)
        shift = shift.but(closed_at=projection.recorded.at, closing_reason=self.reason)
        number = projection.recorded.number
        projection.put(shift.but(last_event=number, position=self.position))
        projection.change(
            Cage, closed_event=number, shift_id=None, last_shift_id=shift.id, count_stands=False
        )
        list_variances(projection, phrase("incident-closed-variance"), shift.found, self.reason)


class _CageCount(StockCount):
    def _transfers(self, cage: Cage, source: str, purpose: Purpose) -> tuple[Transfer, ...]:
        """Bring the journal's cash and chips to what was counted, against `source`."""
        return (
            *move(source, CAGE_CASH, self.cash - cage.cash, purpose),
            *move(source, CAGE_CHIPS, ledger.value_of(self.chips) - cage.chips, purpose),
        )


class OpenCage(_CageCount):
    """Begins a cage shift on a blind count.

    The first opener comes from the vault. A later one that differs from the last closer is kept,
    and the counter waits for its reason.
    """

    needs_sure_clock = True

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        (notes, chips), cage = self._counted(context), context.get(Cage, CAGE) or Cage()
        if cage.shift_id:
            raise Illegal("cage-open")
        if cage.last_shift_id:
            transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.OPENING)
            difference = self.cash + ledger.value_of(chips) - cage.cash - cage.chips
        else:
            transfers, difference = self._transfers(cage, ledger.VAULT, Purpose.ISSUE), 0
        opened = CageOpened(context.providers.new_id(), self.cash, chips, difference, notes)
        count, differences = context.emit(CAGE, opened, transfers), _opening_differences(transfers)
        join_shift(context)
        if any(differences):
            context.emit(CAGE, ReasonOwed("opener", opened.shift_id, count.number))
            alert_variances(
                context,
                phrase("where-cage"),
                differences,
                *context.workers(CAGE, cage.last_shift_id),
            )


class CountCage(_CageCount):
    """Counts the cage's closer; or recounts it, if nothing has moved since."""

    def decide(self, context: CommandContext) -> None:
        found_before = require_cashier(context, second=SUPERVISOR).found
        (notes, chips), cage = self._counted(context), context.the(Cage, CAGE)
        transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.VARIANCE)
        context.emit(CAGE, CageCounted(self.cash, chips, not cage.count_stands, notes), transfers)
        if not cage.count_stands:
            # An earlier closer that nobody closed on has not been alerted to.
            alert_variances(context, phrase("where-cage"), found_before)


class CloseCage(CageCommand):
    """Ends the cage's shift on the closer just counted."""

    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        found = require_cashier(context, second=SUPERVISOR).found
        if not context.the(Cage, CAGE).count_stands:
            raise Illegal("closer-missing")
        variance = max(found, key=abs)
        reason = variance_reason(context, variance, self.reason)
        context.emit(
            CAGE, CageClosed(reason, is_notable(context, variance), position(context.repository))
        )
        alert_variances(context, phrase("where-cage"), found)
