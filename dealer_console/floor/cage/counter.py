"""The cage's counter: chips sold and cashed, and the reversal of either."""

from typing import Literal

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import open_cage
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.ledger import CAGE_CASH, CAGE_CHIPS, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR, require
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
    """Sells chips for cash, with any promotional tickets, or pays cash for chips."""

    kind: Literal["buy-in", "cash-out"]
    amount: int
    player_id: str | None = None
    tickets: int = 0

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER)
        shift_id, day = open_cage(context).shift_id or "", context.venue.gaming_day(context.now)
        amount = checks.in_chips(context.venue, self.amount)
        player = player_now(context, self.player_id) if self.player_id else None
        if self.tickets and self.kind != "buy-in":
            raise Illegal("tickets-too-many", most=0)
        cash_watch.require_known(context, player, amount, self.tickets)
        cash_watch.require_tickets_earned(context, player, day, amount, self.tickets)
        player_id = player.id if player else None
        paid = Paid(self.kind, amount, context.now, day, shift_id, None, player_id, self.tickets)
        context.emit(CAGE, paid, _exchange(self.kind, amount))
        if player:
            if self.kind == "buy-in":
                what = phrase("alert-barred-bought", place=phrase("place-cage"))
                cash_watch.watch_barred(context, player, what)
            cash_watch.watch_cash(context, player, day)


class ReverseCagePayment(CageCommand):
    """Reverses a sale or cash-out of the open shift that was keyed and never happened."""

    payment: int
    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        payment = reversible(context, CAGE, self.payment, context.the(Cage, CAGE).shift_id)
        transfers = ledger.reverse(_exchange(payment.kind, payment.amount))
        context.emit(CAGE, PaymentReversed(payment.number, checks.reason(self.reason)), transfers)
        watch_reversed(context, payment)
