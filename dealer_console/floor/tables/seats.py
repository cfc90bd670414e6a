"""Who sits where, and the game's own moves between hands."""

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import SUPERVISOR, dealer_at, either, require
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import dealers_table, open_shift, require_between_hands
from dealer_console.floor.tables.payments import BuyIn, CashCommand, read_place, unclaimed_buy_ins
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.tallies import keep_seating, tally_payment


class Seated(Event):
    """A player takes a seat, and its unclaimed buy-ins with it; with None the seat is left."""

    event_kind = "seated"
    seat: str
    player_id: str | None

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        players, unclaimed = dict(table.players), dict(table.unclaimed)
        players.pop(self.seat, None)
        numbers = unclaimed.pop(self.seat, ())
        if self.player_id:
            players[self.seat] = self.player_id
            for number in numbers:
                payment = projection.the(Payment, str(number)).but(player_id=self.player_id)
                projection.put(payment)
                if not payment.reversed:
                    tally_payment(projection, payment)
        projection.put(table.but(players=players, unclaimed=unclaimed))


class SeatingMoved(Event):
    """The game's stacks, bank or button change between hands.

    `reason` is set on a move that needed a supervisor.
    """

    event_kind = "seating-moved"
    move: str
    what: Phrase
    seating: Saved
    reason: str = ""

    def apply(self, projection: Projection) -> None:
        keep_seating(projection, self.seating)
        projection.change(Table, can_unsettle=False)
        if self.reason:
            projection.incident("override", self.what, reason=self.reason)


class SeatPlayer(CashCommand):
    """Says who is in a seat; with None, that whoever was there has left."""

    works_offline = True
    seat: str
    player_id: str | None

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require(context, either(dealer_at(table), SUPERVISOR))
        open_shift(context, table)
        seat = read_place(table, self.seat)
        if self.player_id is None:
            context.emit(table.id, Seated(seat, None))
            return
        player = player_now(context, self.player_id)
        for other, player_id in table.players.items():
            if player_id in player.ids and other != seat:
                raise Illegal("player-seated", seat=other)
        context.emit(table.id, Seated(seat, player.id))
        cash_watch.watch_barred(context, player, phrase("alert-barred-seated", place=table.name))
        for day in sorted({payment.day for payment in unclaimed_buy_ins(context, table, seat)}):
            cash_watch.watch_cash(context, player, day)


class MoveSeating(CashCommand):
    """One of the game's moves between hands, with the `cash` bought in at `seat` for it, if any.

    A supervised move is refused as `move-supervised` until a supervisor gives it with a reason.
    """

    works_offline = True
    move: str
    seat: str = ""
    cash: int = 0
    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        table, words = context.table(self.table_id), split_entry(checks.line(self.move))
        if not words:
            raise Unreadable("entry-empty")
        open_shift(context, table)
        require_between_hands(context, table)
        moved = table.seating.move(words, table.terms, context.providers.lot())
        reason = checks.text(self.reason) if moved.supervised else ""
        if not moved.supervised:
            dealers_table(context, table.id)
        elif reason:
            require(context, SUPERVISOR)
        else:
            raise Illegal("move-supervised")
        if self.cash:
            BuyIn(table.id, self.seat, self.cash, reason=self.reason).decide(context)
        context.emit(
            table.id, SeatingMoved(" ".join(words), moved.what, moved.seating.save(), reason)
        )
        for seat in moved.vacated:
            context.emit(table.id, Seated(seat, None))
