"""The cage's counter: chips sold and cashed, and the reversal of either."""

from typing import Literal

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import cash_watch, checks, ledger
from dealer_console.floor.authority import CASHIER, SUPERVISOR, require
from dealer_console.floor.books import CAGE
from dealer_console.floor.cage import open_cage
from dealer_console.floor.desk import CageCommand, Desk
from dealer_console.floor.ledger import CAGE_CASH, CAGE_CHIPS, Purpose, Transfer, move
from dealer_console.floor.payments import Paid, PaymentReversed, reversible, watch_reversed
from dealer_console.floor.players import player_now
from dealer_console.floor.records.cage import Cage


def _exchange(kind: str, amount: int) -> tuple[Transfer, ...]:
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

    def decide(self, desk: Desk) -> None:
        require(desk, CASHIER)
        shift_id, day = open_cage(desk).shift_id or "", desk.venue.gaming_day(desk.now)
        amount = checks.in_chips(desk.venue, self.amount)
        player = player_now(desk, self.player_id) if self.player_id else None
        if self.tickets and self.kind != "buy-in":
            raise Illegal("tickets-too-many", most=0)
        cash_watch.require_known(desk, player, amount, self.tickets)
        cash_watch.require_tickets_earned(desk, player, day, amount, self.tickets)
        player_id = player.id if player else None
        paid = Paid(self.kind, amount, desk.now, day, shift_id, None, player_id, self.tickets)
        desk.emit(CAGE, paid, _exchange(self.kind, amount))
        if player:
            if self.kind == "buy-in":
                what = phrase("alert-barred-bought", place=phrase("place-cage"))
                cash_watch.watch_barred(desk, player, what)
            cash_watch.watch_cash(desk, player, day)


class ReverseCagePayment(CageCommand):
    """A sale or cash-out of the open shift that was keyed and never happened."""

    payment: int
    reason: str

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        payment = reversible(desk, CAGE, self.payment, desk.the(Cage, CAGE).shift_id)
        transfers = ledger.reverse(_exchange(payment.kind, payment.amount))
        desk.emit(CAGE, PaymentReversed(payment.number, checks.reason(self.reason)), transfers)
        watch_reversed(desk, payment)
