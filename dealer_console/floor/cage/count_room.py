"""The count room: the drop, the rake box and the tip box of a closed shift."""

from collections.abc import Collection, Mapping
from dataclasses import field
from datetime import timedelta
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts.raising import alert_variance, is_notable
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Notes, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, RecordFinder
from dealer_console.floor.core.tenders import TENDERS, Tender, with_cash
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

    `paper` is the part of the drop that is not cash. `difference` is the largest difference from
    what was recorded, of any box or tender.
    """

    event_kind = "boxes-counted"
    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str
    difference: int
    notable: bool
    paper: dict[Tender, int] = field(default_factory=dict)
    notes: Notes = field(default_factory=dict)

    def apply(self, projection: Projection) -> None:
        shift, recorded = projection.the(Shift, self.shift_id), projection.recorded
        boxes = (self.drop, self.rake_box, self.tip_box)
        count = BoxCount(*boxes, recorded.at, recorded.signers, self.reason, self.paper, self.notes)
        projection.put(shift.but(box_counts=(*shift.box_counts, count)))
        day = shift.day.isoformat()
        if shift.box_counts:
            what = phrase("incident-boxes-recount", day=day, period=shift.period)
            projection.incident("recount", what, amount=self.difference, reason=self.reason)
        elif self.difference:
            what = phrase("incident-boxes-variance", day=day, period=shift.period)
            for part, cents in _differences(shift, count).items():
                if cents:
                    line = phrase("of-part", what=what, part=phrase(part))
                    projection.incident("variance", line, amount=cents, reason=self.reason)


def _differences(shift: Shift, count: BoxCount) -> dict[str, int]:
    """Each tender's and each other box's, under its phrase's code. None offsets another.

    Without the bets, nobody keyed the rake or the tips, so their boxes have nothing to agree with.
    """
    recorded, found = shift.buy_ins_by_tender, with_cash(count.drop, count.paper)
    drop = {f"tender-{one.replace('_', '-')}": found[one] - recorded[one] for one in TENDERS}
    if shift.recording != "bets":
        return drop
    return drop | {"box-rake": count.rake_box - shift.rake, "box-tip": count.tip_box - shift.tips}


class CountTeam(NamedTuple):
    """The two signatures that a shift's boxes need.

    If the staff holds no independent pair, `lacking` says what it lacks and any two do who did
    not deal.
    """

    needs: tuple[Need, Need]
    lacking: Phrase | None = None


def count_team(records: RecordFinder, shift: Shift) -> CountTeam:
    """The two people who may count a shift's boxes.

    Neither may have dealt the shift, signed its closer or handled its slips.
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

    staff = [one for one in records.find(Staff) if one.can_sign]
    team = pair(phrase("need-count-team"), involved, holder_of(Role.COUNT_TEAM))
    independent = pair(phrase("need-independent"), involved)
    if meet(staff, *team):
        return CountTeam(team)
    if meet(staff, *independent):
        has_team = any(Role.COUNT_TEAM in one.roles for one in staff)
        return CountTeam(independent, both(*team) if has_team else None)
    return CountTeam(pair(phrase("need-non-dealer"), shift.dealers), both(*independent))


class CountBoxes(TableCommand):
    """Counts a closed shift's boxes, and sends their cash and chips to the vault.

    `drop` is the total, `paper` its part that is not cash, and `notes` the cash by note and coin.
    The figure is always kept. If its difference needs a reason and has none, that is then owed.
    """

    shift_id: str
    drop: int
    rake_box: int
    tip_box: int
    reason: str = ""
    paper: Mapping[Tender, int] = field(default_factory=dict)
    notes: Mapping[int, int] = field(default_factory=dict)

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

        found, table_id = self._checked(context), shift.table_id
        difference = max(_differences(shift, found).values(), key=abs)
        reason, notable = found.reason, is_notable(context, difference)
        counted = BoxesCounted.copied_from(
            found, shift_id=shift.id, difference=difference, notable=notable
        )
        transfers = _emptying(shift, found)
        count = context.emit(table_id, counted, transfers)
        where = phrase("where-boxes", table=shift.table_name)
        alert_variance(context, table_id, where, difference, shift.dealers)
        if notable and not reason:
            context.emit(table_id, ReasonOwed("boxes", shift.id, count.number))

    def _checked(self, context: CommandContext) -> BoxCount:
        for cents in (self.drop, self.rake_box, self.tip_box):
            checks.found(context.venue, cents)
        count = BoxCount.copied_from(
            self, at=context.now, signers=(), reason=checks.text(self.reason)
        )
        if not set(self.paper) <= set(TENDERS) - {"cash"}:
            raise Illegal("tender-unsuitable")
        paper = {key: cents for key, cents in self.paper.items() if checks.amount(cents, least=0)}
        cash = checks.amount(self.drop - sum(paper.values()), least=0)
        return count.but(paper=paper, notes=checks.notes(context.venue, self.notes, cash))


def _emptying(shift: Shift, count: BoxCount) -> list[Transfer]:
    """Post each difference to over/short, and move what was counted out of its box.

    A recount moves only its change from the count before.
    """
    table_id, found = shift.table_id, with_cash(count.drop, count.paper)
    before: Mapping[Tender, int] = shift.drop_by_tender or {}
    parts = [
        (ledger.drop_box(table_id), recorded, before.get(tender), found[tender], _keeper(tender))
        for tender, recorded in shift.buy_ins_by_tender.items()
    ]
    parts.append(
        (ledger.rake_box(table_id), shift.rake, shift.rake_box, count.rake_box, ledger.VAULT)
    )
    parts.append((ledger.tip_box(table_id), shift.tips, shift.tip_box, count.tip_box, ledger.VAULT))
    transfers: list[Transfer] = []
    for box, recorded, counted_before, counted, keeper in parts:
        believed = recorded if counted_before is None else counted_before
        if shift.recording == "bets" or box == ledger.drop_box(table_id):
            source, purpose = ledger.over_short(table_id), Purpose.BOX_VARIANCE
        else:
            source, purpose = ledger.players(table_id), Purpose.PLAY
        transfers += move(source, box, counted - believed, purpose)
        transfers += move(box, keeper, counted - (counted_before or 0), Purpose.BOX_COUNT)
    return transfers


def _keeper(tender: Tender) -> str:
    return ledger.VAULT if tender == "cash" else ledger.paper(tender)
