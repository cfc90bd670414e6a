"""Fills and credits: requested by a supervisor, signed by the sender, then by the receiver."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.cage.cashiers import join_shift
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.runners import require_runner
from dealer_console.floor.cage.slip_events import (
    SlipBooked,
    SlipPayload,
    SlipPrinted,
    SlipSigned,
    SlipWritten,
)
from dealer_console.floor.cage.slip_records import Signature, Slip, SlipKind, SlipStatus
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.ledger import STACK, Chips, Purpose, Transfer, move, value_of
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import (
    ANYONE,
    CASHIER,
    SUPERVISOR,
    Need,
    dealer_at,
    require,
    signers,
    waive,
)
from dealer_console.floor.tables.calls import answer_call
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift


def proposed_fill(
    table: Table, shift: Shift, denominations: tuple[int, ...], slips: Sequence[Slip] = ()
) -> Chips:
    """Whole stacks that bring the float as near to its level as they can, in the opener's mix.

    The fills among `slips` that are still on their way are not asked for again.
    """
    on_the_way = (("fill", "requested"), ("fill", "sent"))
    coming = sum(slip.total for slip in slips if (slip.kind, slip.status) in on_the_way)
    short = max(table.float_level - shift.likely_float - coming, 0)
    opener = shift.standing_counts[0]
    stacks = {
        value: short * count // opener.total // STACK * STACK
        for value, count in opener.chips.items()
        if value in denominations
    }
    for value in sorted(stacks, reverse=True):
        stacks[value] += (short - value_of(stacks)) // (value * STACK) * STACK
    return {value: count for value, count in stacks.items() if count}


def new_slip(
    context: CommandContext, table: Table, kind: SlipKind, chips: Mapping[int, int], at: datetime
) -> Slip:
    """A requested slip with the next serial. The cage's lock keeps the series unbroken."""
    shift, counted = open_shift(context, table), checks.chips(context.venue, chips)
    if not counted:
        raise Illegal("slip-empty")
    serial = (context.get(Cage, CAGE) or Cage()).slips + 1
    requested = Signature("requested", tuple(person.id for person in signers(context)), at)
    place = (table.id, table.name, shift.id, shift.day, shift.period)
    return Slip(serial, kind, *place, counted, (requested,), version=0)


def sender_of(slip: Slip) -> Need | None:
    sent = slip.signature("sent") if slip.in_transit else None
    return Need(phrase("need-sender"), lambda staff: staff.id == sent.signers[0]) if sent else None


def cage_side(slip: Slip) -> tuple[Transfer, ...]:
    """The slip's chips between the cage and transit: out for a fill, in for a credit."""
    cents = slip.total if slip.kind == "fill" else -slip.total
    return move(ledger.CAGE_CHIPS, ledger.TRANSIT, cents, Purpose(slip.kind))


def table_side(slip: Slip) -> tuple[Transfer, ...]:
    """The slip's chips between transit and the float: in for a fill, out for a credit."""
    cents = slip.total if slip.kind == "fill" else -slip.total
    return move(ledger.TRANSIT, ledger.tray(slip.table_id), cents, Purpose(slip.kind))


class TableAndCageCommand(TableCommand):
    """A table's command that locks the cage too, which keeps the slips."""

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE)


class RequestSlip(TableAndCageCommand):
    """A supervisor asks for a fill or a credit. No chips move yet."""

    kind: SlipKind
    chips: Mapping[int, int]

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        table = context.table(self.table_id)
        answer_call(context, table.id, "fill")
        slip = new_slip(context, table, self.kind, self.chips, context.now)
        context.emit(CAGE, SlipWritten(SlipPayload.copied_from(slip)))


class SlipCommand(TableAndCageCommand):
    """A command about one slip, which is the work of its table and of the cage."""

    serial: int

    def checks_work_of(self, context: CommandContext) -> set[str]:
        return context.workers(self.table_id) | context.workers(CAGE)

    def version(self, context: CommandContext) -> int:
        return self._slip(context).version

    def _slip(self, context: CommandContext, *statuses: SlipStatus) -> Slip:
        slip = context.the(Slip, CAGE, str(self.serial))
        if slip.table_id != self.table_id:
            raise Illegal("record-missing")
        if statuses and slip.status not in statuses:
            raise Illegal(f"slip-is-{slip.status}", serial=slip.serial)
        return slip

    def _sign(self, context: CommandContext, slip: Slip, *, at_table: bool) -> Shift:
        """One of a slip's single signatures. In a small venue only sender and receiver differ."""
        table, signer = context.table(self.table_id), signers(context)[0]
        shift = open_shift(context, table)
        if at_table and table.counting:
            raise Illegal("table-counting")
        need = dealer_at(table) if at_table else CASHIER
        signed_as = {one.status for one in slip.signatures if signer.id in one.signers}
        if "sent" in signed_as or (signed_as and not context.venue.small_venue):
            raise Illegal("signed-twice")
        if signed_as:
            waive(context, phrase("need-third-person"), allowed=True)
        elif not need.met_by(signer):
            waive(context, need.who, allowed=True)
        if not at_table:
            join_shift(context)
        return shift

    def _pass(
        self, context: CommandContext, slip: Slip, status: SlipStatus, *, at_table: bool
    ) -> None:
        """Sign the slip on, and move its chips on the signer's side."""
        signed = SlipSigned(slip.serial, status, self._sign(context, slip, at_table=at_table).id)
        context.emit(CAGE, signed, () if at_table else cage_side(slip))
        if at_table:
            context.emit(slip.table_id, SlipBooked(slip.serial), table_side(slip))


class SendSlip(SlipCommand):
    """The cashier signs a fill out of the cage, or the dealer a credit out of the float."""

    def decide(self, context: CommandContext) -> None:
        slip = self._slip(context, "requested")
        require_runner(context, slip)
        self._pass(context, slip, "sent", at_table=slip.kind == "credit")
        watch_overdrawn(context, slip.table_id if slip.kind == "credit" else CAGE)


class ReceiveSlip(SlipCommand):
    """The dealer signs a fill into the float, or the cashier a credit into the cage."""

    def decide(self, context: CommandContext) -> None:
        slip = self._slip(context, "sent")
        self._pass(context, slip, "received", at_table=slip.kind == "fill")


class RejectSlip(SlipCommand):
    """The receiver counted differently. The slip can now only be voided."""

    reason: str

    def decide(self, context: CommandContext) -> None:
        slip = self._slip(context, "sent")
        shift = self._sign(context, slip, at_table=slip.kind == "fill")
        context.emit(
            CAGE, SlipSigned(slip.serial, "rejected", shift.id, checks.reason(self.reason))
        )


class VoidSlip(SlipCommand):
    """Cancels a slip that has not been received, and puts its chips back with the sender.

    It needs a supervisor, and the sender if it was sent.
    """

    reason: str

    def decide(self, context: CommandContext) -> None:
        slip = self._slip(context, "requested", "sent", "rejected", "unconfirmed")
        sent = sender_of(slip)
        if sent:
            require(context, sent, SUPERVISOR)
        else:
            require(context, SUPERVISOR)
        voided = SlipSigned(slip.serial, "void", slip.shift_id, checks.reason(self.reason))
        from_cage = sent and slip.kind == "fill"
        context.emit(CAGE, voided, ledger.reverse(cage_side(slip)) if from_cage else ())
        if sent and not from_cage:
            context.emit(slip.table_id, SlipBooked(slip.serial), ledger.reverse(table_side(slip)))


class PrintSlip(SlipCommand):
    """Notes that a slip is about to be printed. Once `Slip.prints` is above 1, it is a reprint."""

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        context.emit(CAGE, SlipPrinted(self._slip(context).serial))
