"""What happens to a payment, at a table or at the cage: it is made, and may be reversed."""

from datetime import date, datetime

from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.tenders import Tender
from dealer_console.floor.people.player_records import Payment, PaymentKind
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.tallies import tally_paper, tally_payment


class Paid(Event):
    """Money changes hands with a player, or a tip is given.

    `at` and `day` are when the money really changed hands.
    """

    event_kind = "paid"
    kind: PaymentKind
    amount: int
    at: datetime
    day: date
    shift_id: str
    seat: str | None = None
    player_id: str | None = None
    tickets: int = 0
    tender: Tender = "cash"
    reference: str = ""

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        payment = Payment(recorded.stream, recorded.number, staff_id=recorded.actor, **vars(self))
        projection.put(payment)
        tally_payment(projection, payment)
        tally_paper(projection, payment)
        if self.kind == "buy-in" and self.seat and not self.player_id:
            unclaimed = projection.the(Table).unclaimed
            numbers = (*unclaimed.get(self.seat, ()), recorded.number)
            projection.change(Table, unclaimed=unclaimed | {self.seat: numbers})


class PaymentReversed(Event):
    """A payment is struck out. Its transfers put the money back."""

    event_kind = "payment-reversed"
    payment: int
    reason: str

    def apply(self, projection: Projection) -> None:
        payment = projection.the(Payment, str(self.payment))
        projection.put(payment.but(reversed=True))
        tally_payment(projection, payment, -1)
        tally_paper(projection, payment, -1)
        what = phrase(f"incident-{payment.kind}-reversed")
        projection.incident("reversal", what, amount=payment.amount, reason=self.reason)
