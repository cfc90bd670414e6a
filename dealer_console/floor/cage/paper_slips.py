"""Slips that were written by hand. Nothing is booked until the cage confirms one."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.cashiers import join_shift
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_events import SlipBooked, SlipPayload, SlipSigned, SlipWritten
from dealer_console.floor.cage.slip_records import Signature, Slip, SlipKind
from dealer_console.floor.cage.slips import (
    SlipCommand,
    TableAndCageCommand,
    cage_side,
    new_slip,
    table_side,
)
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.people.authority import (
    CASHIER,
    SUPERVISOR,
    other_than,
    require,
    signers,
    waive,
)
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.payments import already_counted
from dealer_console.floor.tables.shift_records import Shift

_SAME_SLIP = timedelta(minutes=5)
"""Two slips of one table, kind and amount that are this close in time are taken for one."""


class PaperSlip(Frozen):
    """A fill or credit that was written by hand, with the names that stand on it."""

    at: datetime
    kind: SlipKind
    chips: Mapping[int, int]
    sender_id: str
    receiver_id: str


def enter_paper_slip(context: CommandContext, table_id: str, paper: PaperSlip) -> None:
    """Give the slip the next serial, and put it before the cage."""
    table, names = context.table(table_id), (paper.sender_id, paper.receiver_id)
    sender, receiver = (context.the(Staff, VENUE, one).id for one in names)
    if sender == receiver:
        raise Illegal("signed-twice")
    slip = new_slip(context, table, paper.kind, paper.chips, paper.at)
    _require_new(context, slip)
    signed = (
        Signature("sent", (sender,), paper.at),
        Signature("received", (receiver,), paper.at),
        Signature("unconfirmed", slip.signatures[0].signers, context.now),
    )
    slip = slip.but(signatures=slip.signatures + signed, on_paper=True)
    context.emit(CAGE, SlipWritten(SlipPayload.copied_from(slip)))


def _require_new(context: CommandContext, slip: Slip) -> None:
    tags = [f"shift:{slip.shift_id}"]
    stored = context.repository.find(Slip, stream=CAGE, days=(slip.day, slip.day), tags=tags)
    pending = [one for one in context.changed.values() if isinstance(one, Slip)]
    at = slip.signatures[0].at
    for other in (*stored, *pending):
        alike = (other.kind, other.total) == (slip.kind, slip.total) and other.status != "void"
        signed = [one.at for one in other.signatures[: 1 if other.on_paper else None]]
        if alike and any(abs(then - at) <= _SAME_SLIP for then in signed):
            raise Illegal("paper-slip-repeated", serial=other.serial)


class EnterPaperSlip(TableAndCageCommand):
    """Enters one slip that was written by hand while play went on being recorded."""

    paper: PaperSlip

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        shift = open_shift(context, context.table(self.table_id))
        if not shift.opened_at.replace(second=0, microsecond=0) <= self.paper.at <= context.now:
            raise Illegal("paper-slip-time")
        enter_paper_slip(context, self.table_id, self.paper)


class AnswerPaperSlip(SlipCommand):
    """The cage compares a paper slip with its own part, and books it at its real time.

    With a `refusal`, which is the reason, the slip is void instead. The cashier neither entered it
    nor dealt the shift.
    """

    refusal: str | None = None

    def decide(self, context: CommandContext) -> None:
        slip, cashier = self._slip(context, "unconfirmed"), signers(context)[0]
        shift = open_shift(context, context.table(self.table_id))
        if cashier.id in slip.signatures[-1].signers:
            raise Illegal("signed-twice")
        if not (need := other_than(CASHIER, shift.dealers)).met_by(cashier):
            waive(context, need.who, allowed=True)
        join_shift(context)
        if self.refusal is not None:
            context.emit(
                CAGE, SlipSigned(slip.serial, "void", shift.id, checks.reason(self.refusal))
            )
            return
        signed = SlipSigned(slip.serial, "received", shift.id)
        context.emit(CAGE, signed, _from_cage(context, slip))
        context.emit(self.table_id, SlipBooked(slip.serial), _at_table(shift, slip))


class ReversePaperSlip(SlipCommand):
    """Takes a confirmed paper slip of the open shift out of both books. Its number stays used."""

    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        slip, table = self._slip(context, "received"), context.table(self.table_id)
        if not slip.on_paper:
            raise Illegal("slip-is-received", serial=slip.serial)
        if slip.shift_id != table.shift_id:
            raise Illegal("payment-shift-closed")
        join_shift(context)
        voided = SlipSigned(slip.serial, "void", slip.shift_id, checks.reason(self.reason))
        context.emit(CAGE, voided, ledger.reverse(_from_cage(context, slip)))
        at_table = _at_table(open_shift(context, table), slip)
        context.emit(table.id, SlipBooked(slip.serial), ledger.reverse(at_table))


def _at_table(shift: Shift, slip: Slip) -> tuple[Transfer, ...]:
    """The table's side of a paper slip. A count made since has already found its chips."""
    transfers = table_side(slip)
    counted = slip.signatures[0].at < shift.counts[-1].at and len(shift.counts) > 1
    moved = ledger.into(ledger.tray(slip.table_id), transfers[0])
    play = not shift.recorded_bets_at(slip.signatures[0].at)
    return transfers + already_counted(slip.table_id, moved * counted, play=play)


def _from_cage(context: CommandContext, slip: Slip) -> tuple[Transfer, ...]:
    """The cage's side of a paper slip.

    If the cage has been counted since, its chips stay where that count put them.
    """
    transfers, over_short, at = cage_side(slip), ledger.over_short(CAGE), slip.signatures[0].at
    for shift in context.repository.find(CageShift, newest_first=True, limit=1):
        if at < shift.counts[-1].at:
            moved = ledger.into(ledger.CAGE_CHIPS, transfers[0])
            if shift.closed_at is None and shift.opened_at <= at:
                return transfers + move(ledger.CAGE_CHIPS, over_short, moved, Purpose.VARIANCE)
            # It belongs to an earlier cage shift, whose figures never change.
            return move(ledger.TRANSIT, over_short, moved, Purpose(slip.kind))
    return transfers
