"""The count room: the drop, the rake box and the tip box of a closed shift."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts.raising import alert_variance, is_notable
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, RecordFinder
from dealer_console.floor.people.authority import (
    ANYONE,
    MANAGER,
    Need,
    RuleWaived,
    both,
    holder_of,
    meet,
    other_than,
    require,
    signers,
)
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.reasons import ReasonOwed, require_explained
from dealer_console.floor.tables.shift_records import BoxCount, Shift

_LONGEST_REQUEST = timedelta(days=7)
"""A slip can be asked for in one shift and signed in a later one."""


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
        elif self.difference:
            what = phrase("incident-boxes-variance", day=day, period=shift.period)
            projection.incident("variance", what, amount=self.difference, reason=self.reason)


class CountTeam(NamedTuple):
    """The two signatures that a shift's boxes need.

    If the staff holds no independent pair, `lacking` says what it lacks and any two do who did
    not deal.
    """

    needs: tuple[Need, Need]
    lacking: Phrase | None = None


def count_team(records: RecordFinder, shift: Shift) -> CountTeam:
    """Neither may have dealt the shift, signed its closer or handled its slips.

    Both are of the count team, if it has such a pair. For a recount, one of them is a manager.
    """
    days, tags = (shift.day - _LONGEST_REQUEST, shift.day), [f"shift:{shift.id}"]
    involved = {*shift.dealers, *shift.closed_by}
    for count in shift.counts:
        involved.update(count.signers if count.purpose == "closer" else ())
    for slip in records.find(Slip, stream=CAGE, days=days, tags=tags):
        involved.update(*(signature.signers for signature in slip.signatures))

    def pair(who: Phrase, barred: Collection[str], role: Need = ANYONE) -> tuple[Need, Need]:
        counter = Need(
            who, lambda one: one.id not in barred and role.met_by(one) and not one.only_reads
        )
        return other_than(MANAGER, barred) if shift.box_counts else counter, counter

    staff = [one for one in records.find(Staff) if one.active and one.has_pin]
    team = pair(phrase("need-count-team"), involved, holder_of(Role.COUNT_TEAM))
    independent = pair(phrase("need-independent"), involved)
    if meet(staff, *team):
        return CountTeam(team)
    if meet(staff, *independent):
        has_team = any(Role.COUNT_TEAM in one.roles for one in staff)
        return CountTeam(independent, both(*team) if has_team else None)
    return CountTeam(pair(phrase("need-non-dealer"), shift.dealers), both(*independent))


class CountBoxes(TableCommand):
    """Counts a closed shift's boxes, and sends what they held to the vault.

    The figure is always kept. If its difference needs a reason and has none, that is then owed.
    """

    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str = ""

    def checks_work_of(self, context: CommandContext) -> set[str]:
        return context.workers(self.table_id, self.shift_id)

    def decide(self, context: CommandContext) -> None:
        shift = context.the(Shift, self.table_id, self.shift_id)
        if shift.closed_at is None:
            raise Illegal("boxes-shift-open", table=shift.table_name)
        team = count_team(context.repository, shift)
        require(context, *team.needs)
        if team.lacking and meet(signers(context), *team.needs):
            context.emit(self.table_id, RuleWaived(team.lacking, short_staffed=True))
        require_explained(context, self.table_id, "boxes", shift.id)

        drop, rake, tips = (
            checks.amount(cents, least=0) for cents in (self.drop, self.rake_box, self.tip_box)
        )
        difference = max(drop - shift.buy_ins, rake - shift.rake, tips - shift.tips, key=abs)
        reason, notable = checks.text(self.reason), is_notable(context, difference)
        table_id = shift.table_id
        transfers = (
            *_emptied(table_id, ledger.drop_box(table_id), shift.buy_ins, shift.drop, drop),
            *_emptied(table_id, ledger.rake_box(table_id), shift.rake, shift.rake_box, rake),
            *_emptied(table_id, ledger.tip_box(table_id), shift.tips, shift.tip_box, tips),
        )
        counted = BoxesCounted(shift.id, drop, rake, tips, reason, difference, notable)
        count = context.emit(table_id, counted, transfers)
        where = phrase("where-boxes", table=shift.table_name)
        alert_variance(context, table_id, where, difference, shift.dealers)
        if notable and not reason:
            context.emit(table_id, ReasonOwed("boxes", shift.id, count.number))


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
