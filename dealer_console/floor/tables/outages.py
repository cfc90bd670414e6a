"""Recording a time in which the console was down and play went on, from the paper kept."""

from datetime import datetime, timedelta

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.cage.paper_slips import PaperSlip, enter_paper_slip
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.tenders import ON_ACCOUNT, Tender
from dealer_console.floor.hands.events import Entered
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Outage, Shift
from dealer_console.floor.tables.tallies import current_shift


class PaperBuyIn(Frozen):
    """A buy-in that was written down during an outage."""

    at: datetime
    seat: str
    amount: int
    tender: Tender = "cash"
    reference: str = ""


class OutageRecorded(Event):
    """Play went on without the console. `gap` is the outage, under its stored name."""

    event_kind = "gap-recorded"
    gap: Outage

    def apply(self, projection: Projection) -> None:
        shift = current_shift(projection)
        projection.put(shift.but(outages=(*shift.outages, self.gap)))
        projection.change(Table, unrecorded_play=True, can_unsettle=False)
        minutes = round((self.gap.ended - self.gap.began).total_seconds() / 60)
        projection.incident("gap", phrase("incident-gap", minutes=minutes), reason=self.gap.note)


class RecordOutage(TableCommand):
    """Records an outage, books its paper buy-ins at their real times, and enters its slips."""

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
        _require_unrecorded(context, shift, gap)
        papers: list[PaperBuyIn | PaperSlip] = [*self.buy_ins, *self.slips]
        if not all(gap.began <= paper.at <= gap.ended for paper in papers):
            raise Illegal("gap-paper-times")
        context.emit(self.table_id, OutageRecorded(gap.but(note=checks.reason(gap.note))))
        for paper in sorted(papers, key=lambda paper: paper.at):
            table = context.table(self.table_id)
            if isinstance(paper, PaperBuyIn):
                if paper.tender in ON_ACCOUNT:
                    raise Illegal("tender-unsuitable")
                BuyIn.copied_from(paper, table_id=table.id).sell(context, table, paper.at)
            else:
                enter_paper_slip(context, table.id, paper)


def _require_unrecorded(context: CommandContext, shift: Shift, gap: Outage) -> None:
    """A gap overlaps no other, and nothing that the console recorded.

    Times are typed to the minute, so play may have been recorded in the minute in which it begins.
    """
    if any(other.began < gap.ended and gap.began < other.ended for other in shift.outages):
        raise Illegal("gap-overlaps")
    first, records = gap.began + timedelta(minutes=1), context.repository
    for recorded in records.events(shift.table_id, shift.first_event):
        if first <= recorded.at < gap.ended:
            match recorded.event:
                case Entered(hand=hand):
                    raise Illegal("gap-over-hand", hand=hand)
                case Paid(at=at) if at == recorded.at:
                    raise Illegal("gap-over-payment")
