"""The game's stacks, bank and button, and how buy-ins and tips move them."""

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Phrase, allowed, phrase
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.tallies import keep_seating


class SeatingMoved(Event):
    """The game's stacks, bank or button change, from the next hand.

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
        hand = projection.get(PlayedHand, str(projection.the(Table).hand_number))
        if hand and hand.in_play:
            # Taking this hand's settlement back returns to its own seating, and must keep the move.
            projection.put(hand.but(saved_seating=self.seating))
        if self.reason:
            projection.incident("override", self.what, reason=self.reason)


def move_stack(context: CommandContext, table: Table, seat: str, cents: int) -> None:
    """A buy-in joins the seat's stack, and a tip (negative) leaves it, where stacks are kept."""
    if table.recording == "bets" and (moved := table.seating.paid(seat, cents, table.terms)):
        context.emit(
            table.id, SeatingMoved(f"paid {seat} {cents}", moved.what, moved.seating.save())
        )


def restore_stack(context: CommandContext, table: Table, payment: Payment) -> None:
    """Undo `move_stack` for a reversed payment, while the same player has that stack and it can."""
    seat, cents = payment.seat or "", payment.amount * (1 if payment.kind == "buy-in" else -1)
    if table.seating.paid(seat, 0, table.terms) is None:
        return
    since = (one.event for one in context.repository.events(table.id, payment.number))
    moves = [one.move.split() for one in since if isinstance(one, SeatingMoved)]
    own = [move for move in moves if move[1:2] == [seat]]
    stayed = not any(move[0] in ("leave", "change-seat") for move in own)
    if (
        own[:1] == [["paid", seat, str(cents)]]
        and stayed
        and allowed(table.seating.corrected, {seat: -cents})
    ):
        what = phrase("stack-restored", seat=seat, amount=-cents)
        seating = table.seating.corrected({seat: -cents}).save()
        context.emit(table.id, SeatingMoved(f"reversed {seat} {-cents}", what, seating))
