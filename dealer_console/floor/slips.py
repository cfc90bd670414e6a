"""Fills and credits: requested by a supervisor, signed by the sender, then by the receiver."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from dealer_console.engine.money import cut
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger
from dealer_console.floor.authority import (
    ANYONE,
    CASHIER,
    SUPERVISOR,
    Need,
    dealer_at,
    require,
    signers,
    waive,
)
from dealer_console.floor.books import CAGE
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.ledger import STACK, Chips, Purpose, Transfer, move, value_of
from dealer_console.floor.records.cage import Cage
from dealer_console.floor.records.notices import IncidentKind
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.slip import Signature, Slip, SlipKind, SlipStatus
from dealer_console.floor.records.table import Table
from dealer_console.floor.tables import answer_call, open_shift


class SlipWritten(Event):
    event_kind = "slip-written"
    slip: Slip

    def apply(self, page: Page) -> None:
        page.put((page.get(Cage) or Cage()).but(slips=self.slip.serial))
        page.put(self.slip.but(version=page.posted.number))


class SlipSigned(Event):
    """`shift_id` is the table's open shift: a request can outlive the one it was made in."""

    event_kind = "slip-signed"
    serial: int
    status: SlipStatus
    shift_id: str
    reason: str = ""

    def apply(self, page: Page) -> None:
        slip, posted = page.the(Slip, str(self.serial)), page.posted
        signature = Signature(self.status, posted.signers, posted.at, self.reason)
        signatures = (*slip.signatures, signature)
        page.put(slip.but(signatures=signatures, shift_id=self.shift_id, version=posted.number))
        if self.status in ("void", "rejected"):
            what = phrase(f"incident-slip-{self.status}", serial=self.serial, table=slip.table_name)
            kind: IncidentKind = "void" if self.status == "void" else "slip"
            page.incident(kind, what, amount=slip.total, reason=self.reason)


class SlipBooked(Event):
    """The table's side of a slip."""

    event_kind = "slip-booked"
    serial: int


class SlipPrinted(Event):
    event_kind = "slip-printed"
    serial: int

    def apply(self, page: Page) -> None:
        slip = page.the(Slip, str(self.serial))
        page.put(slip.but(prints=slip.prints + 1))
        if slip.prints:
            what = phrase("incident-slip-reprinted", serial=slip.serial, table=slip.table_name)
            page.incident("reprint", what, amount=slip.total)


def proposed_fill(
    table: Table, shift: Shift, denominations: tuple[int, ...], slips: Sequence[Slip] = ()
) -> Chips:
    """Chips that bring the float back to its level: whole stacks in the opener's mix, then more.

    The fills among `slips` that are still on their way are not asked for again.
    """
    on_the_way = (("fill", "requested"), ("fill", "sent"))
    coming = sum(slip.total for slip in slips if (slip.kind, slip.status) in on_the_way)
    short, opener = max(table.float_level - table.balance - coming, 0), shift.standing_counts[0]
    stacks = {
        value: short * count // opener.total // STACK * STACK
        for value, count in opener.chips.items()
        if value in denominations
    }
    rest = short - value_of(stacks)
    rest -= rest % denominations[-1]
    extra = cut(rest, stacks.keys()) or cut(rest, denominations)
    counts = {value: stacks.get(value, 0) + extra.get(value, 0) for value in denominations}
    return {value: count for value, count in counts.items() if count}


def new_slip(
    desk: Desk, table: Table, kind: SlipKind, chips: Mapping[int, int], at: datetime
) -> Slip:
    """A requested slip with the next serial. The cage's lock keeps the series unbroken."""
    shift, counted = open_shift(desk, table), checks.chips(desk.venue, chips)
    if not counted:
        raise Illegal("slip-empty")
    serial = (desk.get(Cage, CAGE) or Cage()).slips + 1
    requested = Signature("requested", tuple(person.id for person in signers(desk)), at)
    place = (table.id, table.name, shift.id, shift.day, shift.period)
    return Slip(serial, kind, *place, counted, (requested,), version=0)


def sender_of(slip: Slip) -> Need | None:
    sent = slip.signature("sent")
    return Need(phrase("need-sender"), lambda staff: staff.id in sent.signers) if sent else None


def cage_side(slip: Slip) -> tuple[Transfer, ...]:
    cents = slip.total if slip.kind == "fill" else -slip.total
    return move(ledger.CAGE_CHIPS, ledger.TRANSIT, cents, Purpose(slip.kind))


def table_side(slip: Slip) -> tuple[Transfer, ...]:
    cents = slip.total if slip.kind == "fill" else -slip.total
    return move(ledger.TRANSIT, ledger.tray(slip.table_id), cents, Purpose(slip.kind))


class _TableAndCage(TableCommand):
    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE)


class RequestSlip(_TableAndCage):
    kind: SlipKind
    chips: Mapping[int, int]

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        table = desk.table(self.table_id)
        answer_call(desk, table.id, "fill")
        desk.emit(CAGE, SlipWritten(new_slip(desk, table, self.kind, self.chips, desk.now)))


class _SlipCommand(_TableAndCage):
    serial: int

    def version(self, desk: Desk) -> int:
        return self._slip(desk).version

    def _slip(self, desk: Desk, *statuses: SlipStatus) -> Slip:
        slip = desk.the(Slip, CAGE, str(self.serial))
        if slip.table_id != self.table_id:
            raise Illegal("record-missing")
        if statuses and slip.status not in statuses:
            raise Illegal(f"slip-is-{slip.status}", serial=slip.serial)
        return slip

    def _sign(self, desk: Desk, slip: Slip, *, at_table: bool) -> Shift:
        """One of a slip's single signatures. In a small venue only sender and receiver differ."""
        table, signer = desk.table(self.table_id), signers(desk)[0]
        shift = open_shift(desk, table)
        if at_table and table.counting:
            raise Illegal("table-counting")
        need = dealer_at(table) if at_table else CASHIER
        signed_as = {one.status for one in slip.signatures if signer.id in one.signers}
        if "sent" in signed_as or (signed_as and not desk.venue.small_venue):
            raise Illegal("signed-twice")
        if signed_as:
            waive(desk, phrase("need-third-person"), allowed=True)
        elif not need.met_by(signer):
            waive(desk, need.who, allowed=True)
        return shift

    def _pass(self, desk: Desk, slip: Slip, status: SlipStatus, *, at_table: bool) -> None:
        signed = SlipSigned(slip.serial, status, self._sign(desk, slip, at_table=at_table).id)
        desk.emit(CAGE, signed, () if at_table else cage_side(slip))
        if at_table:
            desk.emit(slip.table_id, SlipBooked(slip.serial), table_side(slip))


class SendSlip(_SlipCommand):
    """The cashier signs a fill out of the cage, or the dealer a credit out of the float."""

    def decide(self, desk: Desk) -> None:
        slip = self._slip(desk, "requested")
        if slip.kind == "credit" and slip.total > desk.table(self.table_id).balance:
            raise Illegal("float-too-small", amount=slip.total)
        self._pass(desk, slip, "sent", at_table=slip.kind == "credit")


class ReceiveSlip(_SlipCommand):
    def decide(self, desk: Desk) -> None:
        slip = self._slip(desk, "sent")
        self._pass(desk, slip, "received", at_table=slip.kind == "fill")


class RejectSlip(_SlipCommand):
    """The receiver counted differently. The slip can now only be voided."""

    reason: str

    def decide(self, desk: Desk) -> None:
        slip = self._slip(desk, "sent")
        shift = self._sign(desk, slip, at_table=slip.kind == "fill")
        desk.emit(CAGE, SlipSigned(slip.serial, "rejected", shift.id, checks.reason(self.reason)))


class VoidSlip(_SlipCommand):
    """By a supervisor and the sender, who takes the chips back. An unsent slip has no sender."""

    reason: str

    def decide(self, desk: Desk) -> None:
        slip = self._slip(desk, "requested", "sent", "rejected")
        sent = sender_of(slip)
        if sent:
            require(desk, sent, SUPERVISOR)
        else:
            require(desk, SUPERVISOR)
        voided = SlipSigned(slip.serial, "void", slip.shift_id, checks.reason(self.reason))
        from_cage = sent and slip.kind == "fill"
        desk.emit(CAGE, voided, ledger.reverse(cage_side(slip)) if from_cage else ())
        if sent and not from_cage:
            desk.emit(slip.table_id, SlipBooked(slip.serial), ledger.reverse(table_side(slip)))


class PrintSlip(_SlipCommand):
    """Given before printing. Once `Slip.prints` is above 1, the paper is a reprint."""

    def decide(self, desk: Desk) -> None:
        require(desk, ANYONE)
        desk.emit(CAGE, SlipPrinted(self._slip(desk).serial))
