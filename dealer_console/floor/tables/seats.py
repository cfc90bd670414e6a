"""Who sits where, and the game's own moves between hands."""

from typing import TypeVar

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, Unreadable, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.tenders import Tender
from dealer_console.floor.people.admission import require_of_age
from dealer_console.floor.people.authority import (
    SUPERVISOR,
    ReasonedApprovalNeeded,
    dealer_or_supervisor,
    require,
)
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import dealers_table, open_shift, require_between_hands
from dealer_console.floor.tables.payments import BuyIn, CashCommand, read_place, unclaimed_buy_ins
from dealer_console.floor.tables.records import Departure, SeatMove, Table
from dealer_console.floor.tables.stacks import SeatingMoved
from dealer_console.floor.tables.tallies import tally_payment

T = TypeVar("T")

_MOVES_KEPT = 12


class Seated(Event):
    """A player takes a seat, and its unclaimed buy-ins with it; with None the seat is left.

    `seating` is the game's own before the leave, if the leave changed it.
    """

    event_kind = "seated"
    seat: str
    player_id: str | None
    seating: Saved | None = None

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
        departures = self._departures(table, projection.recorded.number)
        projection.put(table.but(players=players, unclaimed=unclaimed, departures=departures))

    def _departures(self, table: Table, number: int) -> dict[str, Departure]:
        """Saying twice that a seat is left does not forget who left it."""
        departures = dict(table.departures)
        earlier = departures.pop(self.seat, None)
        held = table.players.get(self.seat), table.unclaimed.get(self.seat, ()), self.seating
        if self.player_id is None:
            again = earlier and earlier.hand == table.hand_number and not any(held)
            departures[self.seat] = (
                earlier if earlier and again else Departure(*held, table.hand_number, number)
            )
        elif earlier and earlier.player_id != self.player_id:
            departures[self.seat] = earlier.but(retaken=True)
        return departures


class SeatChanged(Event):
    """Whoever was at `seat` is at `to`, with their name and their unclaimed buy-ins.

    `after` is the last hand whose bets they made from the old seat.
    """

    event_kind = "seat-changed"
    seat: str
    to: str
    after: int

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        projection.put(
            table.but(
                players=self._moved(table.players),
                unclaimed=self._moved(table.unclaimed),
                departures={seat: one for seat, one in table.departures.items() if seat != self.to},
                seat_moves=(*table.seat_moves, SeatMove.copied_from(self))[-_MOVES_KEPT:],
            )
        )

    def _moved(self, by_seat: dict[str, T]) -> dict[str, T]:
        staying = ((seat, held) for seat, held in by_seat.items() if seat != self.to)
        return {self.to if seat == self.seat else seat: held for seat, held in staying}


class SeatPlayer(CashCommand):
    """Says who is in a seat; with None, that whoever was there has left."""

    works_offline = True
    seat: str
    player_id: str | None

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require(context, dealer_or_supervisor(table))
        open_shift(context, table)
        seat = read_place(table, self.seat)
        if self.player_id is None:
            context.emit(table.id, Seated(seat, None))
            return
        player = player_now(context, self.player_id)
        require_of_age(context, player)
        for other, player_id in table.players.items():
            if player_id in player.ids and other != seat:
                raise Illegal("player-seated", seat=other)
        context.emit(table.id, Seated(seat, player.id))
        cash_watch.watch_barred(context, player, phrase("alert-barred-seated", place=table.name))
        for day in sorted({payment.day for payment in unclaimed_buy_ins(context, table, seat)}):
            cash_watch.watch_cash(context, player, day)


class MoveSeating(CashCommand):
    """One of the game's moves between hands, with the `cash` bought in at `seat` for it, if any.

    That sale is by any `tender`, as in `BuyIn`.
    A supervised move is given by a supervisor in the dealer's place, with a reason.
    """

    works_offline = True
    move: str
    seat: str = ""
    cash: int = 0
    reason: str = ""
    tender: Tender = "cash"
    reference: str = ""

    @property
    def sale(self) -> BuyIn:
        return BuyIn(
            self.table_id, self.seat, self.cash, 0, self.reason, self.tender, self.reference
        )

    @property
    def streams(self) -> tuple[str, ...]:
        return self.sale.streams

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
            raise ReasonedApprovalNeeded("move-supervised")
        if self.cash:
            self.sale.sell(context, table)
        context.emit(
            table.id, SeatingMoved(" ".join(words), moved.what, moved.seating.save(), reason)
        )
        for seat in moved.vacated:
            context.emit(table.id, Seated(seat, None, table.saved_seating))
