"""What happens to a fill or credit slip."""

from datetime import date

from dealer_console.engine.phrase import phrase
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.slip_records import Signature, Slip, SlipKind, SlipStatus
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.incidents import IncidentKind
from dealer_console.floor.core.ledger import Chips


class SlipPayload(Frozen):
    """A new slip as its event stores it. Its fields are part of the database format."""

    serial: int
    kind: SlipKind
    table_id: str
    table_name: str
    shift_id: str
    day: date
    period: str
    chips: Chips
    signatures: tuple[Signature, ...]
    version: int
    on_paper: bool
    prints: int


class SlipWritten(Event):
    """A slip takes the next serial."""

    event_kind = "slip-written"
    slip: SlipPayload

    def apply(self, projection: Projection) -> None:
        projection.put((projection.get(Cage) or Cage()).but(slips=self.slip.serial))
        projection.put(Slip.copied_from(self.slip, version=projection.recorded.number))


class SlipSigned(Event):
    """A signature brings a slip to its next status.

    `shift_id` is the table's open shift: a request can outlive the one it was made in.
    """

    event_kind = "slip-signed"
    serial: int
    status: SlipStatus
    shift_id: str
    reason: str = ""

    def apply(self, projection: Projection) -> None:
        slip, recorded = projection.the(Slip, str(self.serial)), projection.recorded
        signature = Signature(self.status, recorded.signers, recorded.at, self.reason)
        signatures = (*slip.signatures, signature)
        projection.put(
            slip.but(signatures=signatures, shift_id=self.shift_id, version=recorded.number)
        )
        if self.status in ("void", "rejected"):
            what = phrase(f"incident-slip-{self.status}", serial=self.serial, table=slip.table_name)
            kind: IncidentKind = "void" if self.status == "void" else "slip"
            projection.incident(kind, what, amount=slip.total, reason=self.reason)


class SlipBooked(Event):
    """The table's side of a slip."""

    event_kind = "slip-booked"
    serial: int


class SlipPrinted(Event):
    """A slip goes to the printer. Every time after the first is an exception."""

    event_kind = "slip-printed"
    serial: int

    def apply(self, projection: Projection) -> None:
        slip = projection.the(Slip, str(self.serial))
        projection.put(slip.but(prints=slip.prints + 1))
        if slip.prints:
            what = phrase("incident-slip-reprinted", serial=slip.serial, table=slip.table_name)
            projection.incident("reprint", what, amount=slip.total)
