"""The count room: the drop, the rake box and the tip box of a closed shift."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import alert_variance, is_notable, variance_reason
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.people.authority import MANAGER, Need, require
from dealer_console.floor.tables.shift_records import BoxCount, Shift


class BoxesCounted(Event):
    """A closed shift's drop, rake box and tip box are counted.

    `difference` is the largest of the three boxes' differences from what was recorded.
    """

    event_kind = "boxes-counted"
    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str
    difference: int
    notable: bool

    def apply(self, projection: Projection) -> None:
        shift, recorded = projection.the(Shift, self.shift_id), projection.recorded
        boxes = (self.drop, self.rake_box, self.tip_box)
        count = BoxCount(*boxes, recorded.at, recorded.signers, self.reason)
        projection.put(shift.but(box_counts=(*shift.box_counts, count)))
        day = shift.day.isoformat()
        if shift.box_counts:
            what = phrase("incident-boxes-recount", day=day, period=shift.period)
            projection.incident("recount", what, amount=self.difference, reason=self.reason)
        elif self.notable:
            what = phrase("incident-boxes-variance", day=day, period=shift.period)
            projection.incident("variance", what, amount=self.difference, reason=self.reason)


def counters_of(shift: Shift) -> tuple[Need, Need]:
    counter = Need(phrase("need-non-dealer"), lambda staff: staff.id not in shift.dealers)
    manager = Need(
        phrase("need-recount-manager"), lambda s: MANAGER.met_by(s) and counter.met_by(s)
    )
    return manager if shift.box_counts else counter, counter


class CountBoxes(TableCommand):
    """Counts a closed shift's boxes, and sends what they held to the vault.

    By two people who did not deal that shift. For a recount, one of them is a manager.
    """

    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        shift = context.the(Shift, self.table_id, self.shift_id)
        if shift.closed_at is None:
            raise Illegal("boxes-shift-open", table=shift.table_name)
        require(context, *counters_of(shift))

        drop, rake, tips = (
            checks.amount(cents, least=0) for cents in (self.drop, self.rake_box, self.tip_box)
        )
        difference = max(drop - shift.buy_ins, rake - shift.rake, tips - shift.tips, key=abs)
        reason = variance_reason(context, difference, self.reason)
        notable = is_notable(context, difference)
        table_id = shift.table_id
        transfers = (
            *_emptied(table_id, ledger.drop_box(table_id), shift.buy_ins, shift.drop, drop),
            *_emptied(table_id, ledger.rake_box(table_id), shift.rake, shift.rake_box, rake),
            *_emptied(table_id, ledger.tip_box(table_id), shift.tips, shift.tip_box, tips),
        )
        counted = BoxesCounted(shift.id, drop, rake, tips, reason, difference, notable)
        context.emit(table_id, counted, transfers)
        alert_variance(context, table_id, phrase("where-boxes", table=shift.table_name), difference)


def _emptied(
    table_id: str, box: str, recorded: int, counted_before: int | None, counted: int
) -> tuple[Transfer, ...]:
    """Post a box's difference to over/short, and move what was counted to the vault.

    A recount moves only its change from the count before.
    """
    believed = recorded if counted_before is None else counted_before
    return (
        *move(ledger.over_short(table_id), box, counted - believed, Purpose.BOX_VARIANCE),
        *move(box, ledger.VAULT, counted - (counted_before or 0), Purpose.BOX_COUNT),
    )
