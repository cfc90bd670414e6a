"""Who sits where, and the game's own moves between hands."""

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.floor import cash_watch, checks
from dealer_console.floor.authority import SUPERVISOR, dealer_at, either, require
from dealer_console.floor.desk import Desk
from dealer_console.floor.events import Event, Page
from dealer_console.floor.payments import BuyIn, CashCommand, read_place, unclaimed_buy_ins
from dealer_console.floor.play import dealers_table, require_between_hands
from dealer_console.floor.players import player_now
from dealer_console.floor.records.player import Payment
from dealer_console.floor.records.table import Table
from dealer_console.floor.tables import open_shift
from dealer_console.floor.tallies import keep_seating, tally_payment


class Seated(Event):
    """A player takes a seat, and its unclaimed buy-ins with it; with None the seat is left."""

    event_kind = "seated"
    seat: str
    player_id: str | None

    def apply(self, page: Page) -> None:
        table = page.the(Table)
        players, unclaimed = dict(table.players), dict(table.unclaimed)
        players.pop(self.seat, None)
        numbers = unclaimed.pop(self.seat, ())
        if self.player_id:
            players[self.seat] = self.player_id
            for number in numbers:
                payment = page.the(Payment, str(number)).but(player_id=self.player_id)
                page.put(payment)
                if not payment.reversed:
                    tally_payment(page, payment)
        page.put(table.but(players=players, unclaimed=unclaimed))


class SeatingMoved(Event):
    """`reason` is set on a move that needed a supervisor."""

    event_kind = "seating-moved"
    move: str
    what: Phrase
    seating: Saved
    reason: str = ""

    def apply(self, page: Page) -> None:
        keep_seating(page, self.seating)
        page.change(Table, can_unsettle=False)
        if self.reason:
            page.incident("override", self.what, reason=self.reason)


class SeatPlayer(CashCommand):
    """Says who is in a seat; with None, that whoever was there has left."""

    seat: str
    player_id: str | None

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require(desk, either(dealer_at(table), SUPERVISOR))
        open_shift(desk, table)
        seat = read_place(table, self.seat)
        if self.player_id is None:
            desk.emit(table.id, Seated(seat, None))
            return
        player = player_now(desk, self.player_id)
        for other, player_id in table.players.items():
            if player_id in player.ids and other != seat:
                raise Illegal("player-seated", seat=other)
        desk.emit(table.id, Seated(seat, player.id))
        cash_watch.watch_barred(desk, player, phrase("alert-barred-seated", place=table.name))
        for day in sorted({payment.day for payment in unclaimed_buy_ins(desk, table, seat)}):
            cash_watch.watch_cash(desk, player, day)


class MoveSeating(CashCommand):
    """One of the game's moves between hands, with the `cash` bought in at `seat` for it, if any.

    A supervised move is refused as `move-supervised` until a supervisor gives it with a reason.
    """

    move: str
    seat: str = ""
    cash: int = 0
    reason: str = ""

    def decide(self, desk: Desk) -> None:
        table, words = desk.table(self.table_id), split_entry(checks.line(self.move))
        if not words:
            raise Unreadable("entry-empty")
        open_shift(desk, table)
        require_between_hands(desk, table)
        moved = table.seating.move(words, table.terms, desk.sources.lot())
        reason = checks.text(self.reason) if moved.supervised else ""
        if not moved.supervised:
            dealers_table(desk, table.id)
        elif reason:
            require(desk, SUPERVISOR)
        else:
            raise Illegal("move-supervised")
        if self.cash:
            BuyIn(table.id, self.seat, self.cash).decide(desk)
        desk.emit(table.id, SeatingMoved(" ".join(words), moved.what, moved.seating.save(), reason))
        for seat in moved.vacated:
            desk.emit(table.id, Seated(seat, None))
