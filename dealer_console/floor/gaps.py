"""Recording a time in which the console was down and play went on, from the paper kept."""

from collections.abc import Mapping
from datetime import datetime

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger
from dealer_console.floor.authority import SUPERVISOR, require
from dealer_console.floor.books import CAGE, VENUE
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.frozen import Frozen
from dealer_console.floor.ledger import Purpose, Transfer, move
from dealer_console.floor.payments import already_counted, buy_in
from dealer_console.floor.records.cage import CageShift
from dealer_console.floor.records.shift import Gap, Shift
from dealer_console.floor.records.slip import Signature, Slip, SlipKind
from dealer_console.floor.records.staff import Staff
from dealer_console.floor.records.table import Table
from dealer_console.floor.slips import SlipBooked, SlipWritten, cage_side, new_slip, table_side
from dealer_console.floor.tables import open_shift


class PaperBuyIn(Frozen):
    at: datetime
    seat: str
    amount: int


class PaperSlip(Frozen):
    at: datetime
    kind: SlipKind
    chips: Mapping[int, int]
    sender_id: str
    receiver_id: str


class GapRecorded(Event):
    event_kind = "gap-recorded"
    gap: Gap

    def apply(self, page: Page) -> None:
        shift = page.the(Shift, page.the(Table).shift_id or "")
        page.put(shift.but(gaps=(*shift.gaps, self.gap)))
        page.change(Table, unrecorded_play=True, can_unsettle=False)
        minutes = round((self.gap.ended - self.gap.began).total_seconds() / 60)
        page.incident("gap", phrase("incident-gap", minutes=minutes), reason=self.gap.note)


class RecordGap(TableCommand):
    gap: Gap
    buy_ins: tuple[PaperBuyIn, ...] = ()
    slips: tuple[PaperSlip, ...] = ()

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE, VENUE)

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        shift, gap = open_shift(desk, desk.table(self.table_id)), self.gap
        if not shift.opened_at <= gap.began < gap.ended <= desk.now:
            raise Illegal("gap-times")
        papers: list[PaperBuyIn | PaperSlip] = [*self.buy_ins, *self.slips]
        if not all(gap.began <= paper.at <= gap.ended for paper in papers):
            raise Illegal("gap-paper-times")
        desk.emit(self.table_id, GapRecorded(gap.but(note=checks.reason(gap.note))))
        for paper in sorted(papers, key=lambda paper: paper.at):
            table, counted = desk.table(self.table_id), paper.at < shift.counts[-1].at
            if isinstance(paper, PaperBuyIn):
                buy_in(desk, table, paper.seat, paper.amount, 0, paper.at, counted)
            else:
                _book_slip(desk, table, paper, counted)


def _book_slip(desk: Desk, table: Table, paper: PaperSlip, counted: bool) -> None:
    sender, receiver = (desk.the(Staff, VENUE, p).id for p in (paper.sender_id, paper.receiver_id))
    if sender == receiver:
        raise Illegal("signed-twice")
    slip = new_slip(desk, table, paper.kind, paper.chips, paper.at)
    signed = (Signature("sent", (sender,), paper.at), Signature("received", (receiver,), paper.at))
    slip = slip.but(signatures=slip.signatures + signed, on_paper=True)
    desk.emit(CAGE, SlipWritten(slip), _from_cage(desk, slip, paper.at))
    transfers = table_side(slip)
    if counted:
        transfers += already_counted(table.id, ledger.into(ledger.tray(table.id), transfers[0]))
    desk.emit(table.id, SlipBooked(slip.serial), transfers)


def _from_cage(desk: Desk, slip: Slip, at: datetime) -> tuple[Transfer, ...]:
    """If the cage has been counted since, its chips stay where that count put them."""
    transfers, over_short = cage_side(slip), ledger.over_short(CAGE)
    for shift in desk.books.find(CageShift, newest_first=True, limit=1):
        if at < shift.counts[-1].at:
            moved = ledger.into(ledger.CAGE_CHIPS, transfers[0])
            if shift.closed_at is None and shift.opened_at <= at:
                return transfers + move(ledger.CAGE_CHIPS, over_short, moved, Purpose.VARIANCE)
            # It belongs to an earlier cage shift, whose figures never change.
            return move(ledger.TRANSIT, over_short, moved, Purpose(slip.kind))
    return transfers
