"""The cage's counter: chips sold and cashed, markers repaid, front money, and reversals."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.overdrawn import watch_chips_cashed, watch_overdrawn
from dealer_console.floor.cage.cashiers import require_cashier
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.ledger import CAGE_CHIPS, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.core.tenders import (
    ON_ACCOUNT,
    REFERENCED,
    TENDERS,
    Tender,
    holder_at_cage,
)
from dealer_console.floor.people.authority import SUPERVISOR, require, require_approval
from dealer_console.floor.people.payers import (
    checked_payment,
    follow_payment,
    follow_reversal,
    reversible,
)
from dealer_console.floor.people.player_records import (
    PAID_IN,
    CounterKind,
    Payment,
    PaymentKind,
    Player,
)
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.payment_events import Paid, PaymentReversed

_FOR: dict[PaymentKind, str] = {
    "buy-in": CAGE_CHIPS,
    "cash-out": CAGE_CHIPS,
    "repayment": ledger.MARKERS,
    "deposit": ledger.FRONT_MONEY,
    "return": ledger.FRONT_MONEY,
}
"""What the tender is exchanged for."""


def tenders_for(kind: CounterKind) -> tuple[Tender, ...]:
    """The tenders that a kind of payment may use.

    Chips go for any. A marker is not repaid with a marker, nor front money moved on credit.
    """
    if _FOR[kind] == CAGE_CHIPS:
        return TENDERS
    return ("cash", *REFERENCED, "front_money") if kind == "repayment" else ("cash", *REFERENCED)


def _exchange(kind: PaymentKind, tender: Tender, amount: int) -> tuple[Transfer, ...]:
    """The tender comes in and what it is for goes out; or the other way round."""
    accounts = holder_at_cage(tender), _FOR[kind]
    taken, given = accounts if kind in PAID_IN else accounts[::-1]
    return (
        *move(ledger.CAGE_PLAYERS, taken, amount, Purpose(kind)),
        *move(given, ledger.CAGE_PLAYERS, amount, Purpose(kind)),
    )


class ServePlayer(CageCommand):
    """Sells or cashes chips, takes a repayment of markers, or takes or returns front money.

    Chips cashed to the tender `marker` repay markers, and to `front_money` are deposited. A marker
    and a large payment out need a supervisor, and a sale to a barred player a `reason` too.
    """

    kind: CounterKind
    amount: int
    player_id: str | None = None
    tickets: int = 0
    reason: str = ""
    tender: Tender = "cash"
    reference: str = ""

    def decide(self, context: CommandContext) -> None:
        shift_id, day = require_cashier(context).id, context.today
        player = player_now(context, self.player_id) if self.player_id else None
        amount = self._checked_amount(context, player)
        paid = Paid.copied_from(
            self,
            at=context.now,
            day=day,
            shift_id=shift_id,
            player_id=player.id if player else None,
        )
        paid, entries = checked_payment(context, paid, player, amount, self.reason)
        leaves_the_house = self.kind not in PAID_IN and self.tender not in ON_ACCOUNT
        if leaves_the_house and amount > (limit := context.venue.thresholds.cash_out_supervised):
            require_approval(context, phrase("approve-cash-out", limit=limit), amount)
        recorded = context.emit(CAGE, paid, _exchange(self.kind, self.tender, amount))
        watch_overdrawn(context, CAGE)
        if self.kind == "cash-out":
            watch_chips_cashed(context, shift_id, amount)
        follow_payment(context, recorded, entries, phrase("place-cage"))

    def _checked_amount(self, context: CommandContext, player: Player | None) -> int:
        if self.tender not in tenders_for(self.kind):
            raise Illegal("tender-unsuitable")
        if self.tickets and self.kind != "buy-in":
            raise Illegal("tickets-too-many", most=0)
        if _FOR[self.kind] == CAGE_CHIPS:
            return checks.in_chips(context.venue, self.amount)
        if player is None:
            raise Illegal("tender-player-needed", tender=phrase(f"payment-{self.kind}"))
        return checks.amount(self.amount)


class ReverseCagePayment(CageCommand):
    """Reverses a payment of the open shift that was keyed and never happened."""

    payment: int
    reason: str

    def checks_work_of(self, context: CommandContext) -> set[str]:
        keyed_by = context.the(Payment, CAGE, str(self.payment)).staff_id
        return context.workers(CAGE) | {keyed_by or ""}

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        payment = reversible(context, CAGE, self.payment, context.the(Cage, CAGE).shift_id)
        if payment.kind not in _FOR:
            raise Illegal("debt-settled")
        transfers = ledger.reverse(_exchange(payment.kind, payment.tender, payment.amount))
        context.emit(CAGE, PaymentReversed(payment.number, checks.reason(self.reason)), transfers)
        follow_reversal(context, payment, self.reason)
