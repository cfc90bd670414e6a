"""Moving a player to another seat, and taking a leave back."""

from collections.abc import Iterable

from dealer_console.engine.entries import read_seat, split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.guards import dealers_table, last_hand, require_between_hands
from dealer_console.floor.tables.payments import CashCommand, read_place
from dealer_console.floor.tables.records import Departure, SeatMove, Table
from dealer_console.floor.tables.seats import SeatChanged, SeatPlayer
from dealer_console.floor.tables.stacks import SeatingMoved

_HANDS_TO_RETURN = 2
"""A leave can be taken back until more hands than this have begun."""


def _bettor(bet: str) -> str | None:
    """Whose a line of `Hand.bets` is. A stake that is named for everyone is nobody's."""
    words = split_entry(bet)
    return words[1] if len(words) > 2 else None


def _at(seat: str, bet: str) -> str:
    verb, _, *rest = split_entry(bet)
    return " ".join([verb, seat, *rest])


def bets_today(bets: Iterable[str], hand: int, moves: Iterable[SeatMove]) -> tuple[str, ...]:
    """An earlier hand's bets at the seats that their players have gone to since."""
    bets = tuple(bets)
    for move in (move for move in moves if move.after >= hand):
        owned = [(_bettor(bet), bet) for bet in bets]
        bets = tuple(
            _at(move.to, bet) if who == move.seat else bet for who, bet in owned if who != move.to
        )
    return bets


def _takes_bets(hand: Hand) -> bool:
    return any(option.words[0] == "bet" and option.amounts for option in hand.options())


def _moved_bets(played: PlayedHand, seat: str, to: str) -> tuple[str, ...]:
    """The entries that carry a seat's bets over, in a hand whose betting is still open."""
    hand = played.state()
    if not _takes_bets(hand) or seat == played.seating.banker:
        raise Illegal("hand-in-play", hand=played.number)
    if to in hand.wagered():
        raise Illegal("seat-not-free", seat=to)
    own = [bet for bet in hand.bets() if _bettor(bet) == seat and seat in hand.wagered()]
    lifted = (f"{bet.rpartition(' ')[0]} 0" for bet in reversed(own))
    return (*lifted, *(_at(to, bet) for bet in own))


class ChangeSeat(CashCommand):
    """Moves whoever is at `seat` to a free one, with their stack or bank, bets and rating.

    It is done between hands, or while bets are being placed.
    """

    works_offline = True
    seat: str
    to: str

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        seat = read_place(table, self.seat)
        to = str(read_seat(self.to, game_named(table.game).seats))
        if to == seat or to in table.players:
            raise Illegal("seat-not-free", seat=to)
        played = last_hand(context, table)
        in_play = played is not None and played.in_play
        entries = _moved_bets(played, seat, to) if played and in_play else ()
        seating = table.seating.reseated(seat, to).save()
        context.emit(table.id, SeatChanged(seat, to, table.hand_number - in_play))
        what = phrase("seat-changed", to=to)
        context.emit(table.id, SeatingMoved(f"change-seat {seat} {to}", what, seating))
        if entries:
            Enter(table.id, entries).decide(context)


def recent_departures(table: Table) -> dict[str, Departure]:
    """The leaves that can be taken back, by seat, the latest first."""
    latest = sorted(table.departures.items(), key=lambda one: -one[1].event)
    return {
        seat: one
        for seat, one in latest
        if not one.retaken and table.hand_number - one.hand <= _HANDS_TO_RETURN
    }


class LeaveTakenBack(Event):
    """A leave is undone, and the seat has its unclaimed buy-ins again."""

    event_kind = "leave-taken-back"
    seat: str

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        departures = dict(table.departures)
        unclaimed = departures.pop(self.seat).unclaimed + table.unclaimed.get(self.seat, ())
        restored = {self.seat: unclaimed} if unclaimed else {}
        projection.put(table.but(departures=departures, unclaimed=table.unclaimed | restored))


class TakeLeaveBack(CashCommand):
    """Puts whoever has just left a seat back in it, with their stack and their rating."""

    works_offline = True
    seat: str

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        seat = read_place(table, self.seat)
        left = recent_departures(table).get(seat)
        if left is None:
            raise Illegal("leave-not-recent")
        context.emit(table.id, LeaveTakenBack(seat))
        if left.seating is not None:
            require_between_hands(context, table)
            seating = table.seating.rejoined(seat, left.seating).save()
            what = phrase("leave-taken-back", seat=seat)
            context.emit(table.id, SeatingMoved(f"rejoin {seat}", what, seating))
        if left.player_id:
            SeatPlayer(table.id, seat, left.player_id).decide(context)
