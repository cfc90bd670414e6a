"""The cage's counter: chips sold and cashed, and the reversal of either."""

from typing import Literal

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.alerts.structuring import watch_structuring
from dealer_console.floor.cage.cashiers import require_cashier
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.ledger import CAGE_CASH, CAGE_CHIPS, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import SUPERVISOR, require, require_approval
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.payments import Paid, PaymentReversed, reversible, watch_reversed


def _exchange(kind: str, amount: int) -> tuple[Transfer, ...]:
    """Cash in and chips out for a buy-in; the other way round for a cash-out."""
    taken, given = (CAGE_CASH, CAGE_CHIPS) if kind == "buy-in" else (CAGE_CHIPS, CAGE_CASH)
    return (
        *move(ledger.CAGE_PLAYERS, taken, amount, Purpose(kind)),
        *move(given, ledger.CAGE_PLAYERS, amount, Purpose(kind)),
    )


class ServePlayer(CageCommand):
    """Sells chips for cash, with any promotional tickets, or pays cash for chips.

    A large cash-out needs a supervisor, and a sale to a barred player a `reason` too.
    """

    kind: Literal["buy-in", "cash-out"]
    amount: int
    player_id: str | None = None
    tickets: int = 0
    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        shift_id, day = require_cashier(context).id, context.venue.gaming_day(context.now)
        amount = checks.in_chips(context.venue, self.amount)
        player = player_now(context, self.player_id) if self.player_id else None
        if self.tickets and self.kind != "buy-in":
            raise Illegal("tickets-too-many", most=0)
        cash_watch.require_known(context, player, amount, self.tickets)
        cash_watch.require_tickets_earned(context, player, day, amount, self.tickets)
        if self.kind == "buy-in":
            cash_watch.require_may_buy(context, player, amount, self.reason)
        elif amount > (limit := context.venue.thresholds.cash_out_supervised):
            require_approval(context, phrase("approve-cash-out", limit=limit), amount)
        player_id = player.id if player else None
        paid = Paid(self.kind, amount, context.now, day, shift_id, None, player_id, self.tickets)
        number = context.emit(CAGE, paid, _exchange(self.kind, amount)).number
        watch_overdrawn(context, CAGE)
        watch_structuring(context, context.the(Payment, CAGE, str(number)))
        if player:
            if self.kind == "buy-in":
                cash_watch.watch_purchase(context, player, phrase("place-cage"))
            cash_watch.watch_cash(context, player, day)


class ReverseCagePayment(CageCommand):
    """Reverses a sale or cash-out of the open shift that was keyed and never happened."""

    payment: int
    reason: str

    def checks_work_of(self, context: CommandContext) -> set[str]:
        keyed_by = context.the(Payment, CAGE, str(self.payment)).staff_id
        return context.workers(CAGE) | {keyed_by or ""}

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        payment = reversible(context, CAGE, self.payment, context.the(Cage, CAGE).shift_id)
        transfers = ledger.reverse(_exchange(payment.kind, payment.amount))
        context.emit(CAGE, PaymentReversed(payment.number, checks.reason(self.reason)), transfers)
        watch_reversed(context, payment)
