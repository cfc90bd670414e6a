"""Recording a time in which the console was down and play went on, from the paper kept."""

from collections.abc import Mapping
from datetime import datetime

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_events import SlipBooked, SlipPayload, SlipWritten
from dealer_console.floor.cage.slip_records import Signature, Slip, SlipKind
from dealer_console.floor.cage.slips import cage_side, new_slip, table_side
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.payments import already_counted, buy_in
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Outage, Shift


class PaperBuyIn(Frozen):
    """A buy-in that was written down during an outage."""

    at: datetime
    seat: str
    amount: int


class PaperSlip(Frozen):
    """A fill or credit that was written by hand during an outage."""

    at: datetime
    kind: SlipKind
    chips: Mapping[int, int]
    sender_id: str
    receiver_id: str


class OutageRecorded(Event):
    """Play went on without the console. `gap` is the outage, under its stored name."""

    event_kind = "gap-recorded"
    gap: Outage

    def apply(self, projection: Projection) -> None:
        shift = projection.the(Shift, projection.the(Table).shift_id or "")
        projection.put(shift.but(outages=(*shift.outages, self.gap)))
        projection.change(Table, unrecorded_play=True, can_unsettle=False)
        minutes = round((self.gap.ended - self.gap.began).total_seconds() / 60)
        projection.incident("gap", phrase("incident-gap", minutes=minutes), reason=self.gap.note)


class RecordOutage(TableCommand):
    """Records an outage, and books its paper buy-ins and slips at their real times."""

    gap: Outage
    buy_ins: tuple[PaperBuyIn, ...] = ()
    slips: tuple[PaperSlip, ...] = ()

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE, VENUE)

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        shift, gap = open_shift(context, context.table(self.table_id)), self.gap
        if not shift.opened_at <= gap.began < gap.ended <= context.now:
            raise Illegal("gap-times")
        papers: list[PaperBuyIn | PaperSlip] = [*self.buy_ins, *self.slips]
        if not all(gap.began <= paper.at <= gap.ended for paper in papers):
            raise Illegal("gap-paper-times")
        context.emit(self.table_id, OutageRecorded(gap.but(note=checks.reason(gap.note))))
        for paper in sorted(papers, key=lambda paper: paper.at):
            table, counted = context.table(self.table_id), paper.at < shift.counts[-1].at
            if isinstance(paper, PaperBuyIn):
                buy_in(context, table, paper.seat, paper.amount, 0, paper.at, counted)
            else:
                _book_slip(context, table, paper, counted)


def _book_slip(context: CommandContext, table: Table, paper: PaperSlip, counted: bool) -> None:
    """Book both sides of a paper slip. If `counted`, a count has already found its chips."""
    sender, receiver = (
        context.the(Staff, VENUE, p).id for p in (paper.sender_id, paper.receiver_id)
    )
    if sender == receiver:
        raise Illegal("signed-twice")
    slip = new_slip(context, table, paper.kind, paper.chips, paper.at)
    signed = (Signature("sent", (sender,), paper.at), Signature("received", (receiver,), paper.at))
    slip = slip.but(signatures=slip.signatures + signed, on_paper=True)
    context.emit(
        CAGE, SlipWritten(SlipPayload.copied_from(slip)), _from_cage(context, slip, paper.at)
    )
    transfers = table_side(slip)
    if counted:
        transfers += already_counted(table.id, ledger.into(ledger.tray(table.id), transfers[0]))
    context.emit(table.id, SlipBooked(slip.serial), transfers)


def _from_cage(context: CommandContext, slip: Slip, at: datetime) -> tuple[Transfer, ...]:
    """The cage's side of a paper slip.

    If the cage has been counted since, its chips stay where that count put them.
    """
    transfers, over_short = cage_side(slip), ledger.over_short(CAGE)
    for shift in context.repository.find(CageShift, newest_first=True, limit=1):
        if at < shift.counts[-1].at:
            moved = ledger.into(ledger.CAGE_CHIPS, transfers[0])
            if shift.closed_at is None and shift.opened_at <= at:
                return transfers + move(ledger.CAGE_CHIPS, over_short, moved, Purpose.VARIANCE)
            # It belongs to an earlier cage shift, whose figures never change.
            return move(ledger.TRANSIT, over_short, moved, Purpose(slip.kind))
    return transfers
