"""The count room: the drop, the rake box and the tip box of a closed shift."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger
from dealer_console.floor.alerts import alert_variance, is_notable, variance_reason
from dealer_console.floor.authority import MANAGER, Need, require
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.ledger import Purpose, Transfer, move
from dealer_console.floor.records.shift import BoxCount, Shift


class BoxesCounted(Event):
    """`difference` is the largest of the three boxes' differences from what was recorded."""

    event_kind = "boxes-counted"
    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str
    difference: int
    notable: bool

    def apply(self, page: Page) -> None:
        shift, posted = page.the(Shift, self.shift_id), page.posted
        boxes = (self.drop, self.rake_box, self.tip_box)
        count = BoxCount(*boxes, posted.at, posted.signers, self.reason)
        page.put(shift.but(box_counts=(*shift.box_counts, count)))
        day = shift.day.isoformat()
        if shift.box_counts:
            what = phrase("incident-boxes-recount", day=day, period=shift.period)
            page.incident("recount", what, amount=self.difference, reason=self.reason)
        elif self.notable:
            what = phrase("incident-boxes-variance", day=day, period=shift.period)
            page.incident("variance", what, amount=self.difference, reason=self.reason)


def counters_of(shift: Shift) -> tuple[Need, Need]:
    counter = Need(phrase("need-non-dealer"), lambda staff: staff.id not in shift.dealers)
    manager = Need(
        phrase("need-recount-manager"), lambda s: MANAGER.met_by(s) and counter.met_by(s)
    )
    return manager if shift.box_counts else counter, counter


class CountBoxes(TableCommand):
    """By two people who did not deal that shift. For a recount, one of them is a manager."""

    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str = ""

    def decide(self, desk: Desk) -> None:
        shift = desk.the(Shift, self.table_id, self.shift_id)
        if shift.closed_at is None:
            raise Illegal("boxes-shift-open", table=shift.table_name)
        require(desk, *counters_of(shift))

        drop, rake, tips = (
            checks.amount(cents, least=0) for cents in (self.drop, self.rake_box, self.tip_box)
        )
        difference = max(drop - shift.buy_ins, rake - shift.rake, tips - shift.tips, key=abs)
        reason = variance_reason(desk, difference, self.reason)
        notable = is_notable(desk, difference)
        table_id = shift.table_id
        transfers = (
            *_emptied(table_id, ledger.drop_box(table_id), shift.buy_ins, shift.drop, drop),
            *_emptied(table_id, ledger.rake_box(table_id), shift.rake, shift.rake_box, rake),
            *_emptied(table_id, ledger.tip_box(table_id), shift.tips, shift.tip_box, tips),
        )
        counted = BoxesCounted(shift.id, drop, rake, tips, reason, difference, notable)
        desk.emit(table_id, counted, transfers)
        alert_variance(desk, table_id, phrase("where-boxes", table=shift.table_name), difference)


def _emptied(
    table_id: str, box: str, recorded: int, counted_before: int | None, counted: int
) -> tuple[Transfer, ...]:
    believed = recorded if counted_before is None else counted_before
    return (
        *move(ledger.over_short(table_id), box, counted - believed, Purpose.BOX_VARIANCE),
        *move(box, ledger.VAULT, counted - (counted_before or 0), Purpose.BOX_COUNT),
    )
