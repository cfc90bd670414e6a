"""Booking held play."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.alerts.structuring import watch_structuring
from dealer_console.floor.core.commands import Actor, CommandContext
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.disputes.handling import raise_flagged
from dealer_console.floor.hands.events import Entered, HandBegun, HandSettled
from dealer_console.floor.hands.pictures import move_pictures
from dealer_console.floor.offline.after_close import explanations, into_tray
from dealer_console.floor.offline.held import HeldDecided, waiting_item
from dealer_console.floor.offline.recall import as_seen, recall
from dealer_console.floor.offline.records import HeldHand, HeldPlay, held_pictures_number
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import require_between_hands
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import CashCommand, already_counted
from dealer_console.floor.tables.shift_records import Shift


class BookHeld(CashCommand):
    """Books held hands and payments as their dealer was told, at their times and in their shift.

    A hand takes the table's next number, so it waits for the hand in play. Stacks, the bank and
    the shoe stay as they are now. What a count has already found is explained, not moved again.
    So a closed shift's figures stay as they were, while players' ratings and cash totals grow.
    """

    item_ids: tuple[str, ...]

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        supervisor, now = context.actor, context.now
        for item_id in self.item_ids:
            item = waiting_item(context, self.table_id, item_id)
            play = item.play
            context.actor, context.now = Actor(play.dealer_id), min(play.at, now)
            if play.hand:
                number = self._book_hand(context, play, play.hand)
                move_pictures(context, self.table_id, held_pictures_number(item.event), number)
                decided = HeldDecided(item_id, hand=number)
            elif play.paid:
                decided = HeldDecided(item_id, payment=self._book_paid(context, play, play.paid))
            else:
                raise Illegal("held-no-money")
            context.actor, context.now = supervisor, now
            context.emit(self.table_id, decided)

    def _book_hand(self, context: CommandContext, play: HeldPlay, hand: HeldHand) -> int:
        table, present = context.table(self.table_id), as_seen(context, self.table_id)
        require_between_hands(context, table)
        number, ended = table.hand_number + 1, context.now
        transfers, explained = self._money(context, play)
        context.now = min(hand.began_at, ended)
        terms = {"rules": hand.rules, "settings": hand.settings, "saved_seating": hand.seating}
        recall(context, table.id, present.but(shift_id=play.shift_id, **terms))
        context.emit(table.id, HandBegun(number, hand.rules, hand.opening))
        for step in hand.steps:
            context.emit(table.id, Entered(number, step))
        context.now = ended
        settled = HandSettled(number, hand.outcome, hand.players, (), hand.seating)
        context.emit(table.id, settled, transfers)
        recall(context, table.id, present.but(can_unsettle=False), explained)
        if hand.outcome.faults:
            raise_flagged(context, table.id, number, hand.outcome.faults)
        return number

    def _book_paid(self, context: CommandContext, play: HeldPlay, paid: Paid) -> int:
        table, present = context.table(self.table_id), as_seen(context, self.table_id)
        player = player_now(context, paid.player_id) if paid.player_id else None
        transfers, explained = self._money(context, play)
        recall(context, table.id, present.but(shift_id=play.shift_id))
        paid = paid.but(at=context.now, day=context.today)
        number = context.emit(table.id, paid, transfers + explained).number
        recall(context, table.id, present)
        if paid.kind == "buy-in":
            watch_overdrawn(context, table.id)
            watch_structuring(context, context.the(Payment, table.id, str(number)))
        if player:
            cash_watch.watch_purchase(context, player, table.name)
            cash_watch.watch_cash(context, player, paid.day)
        return number

    def _money(
        self, context: CommandContext, play: HeldPlay
    ) -> tuple[tuple[Transfer, ...], tuple[Transfer, ...]]:
        """Its own transfers, and those that keep the float where a later count has put it."""
        shift = context.the(Shift, self.table_id, play.shift_id or "")
        if shift.closed_at:
            return explanations(shift, play), ()
        counted = context.now < shift.counts[-1].at
        moved = into_tray(self.table_id, play.transfers) if counted else 0
        unrecorded = not shift.recorded_bets_at(context.now)
        return play.transfers, already_counted(self.table_id, moved, play=unrecorded)
