"""Held play, which a supervisor books or sets aside."""

from datetime import date, datetime

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.alerts.structuring import watch_structuring
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import Actor, CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.disputes.handling import raise_flagged
from dealer_console.floor.hands.events import Entered, HandBegun, HandSettled
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.recall import as_seen, recall
from dealer_console.floor.offline.records import HeldHand, HeldItem, HeldPlay, LateBooking
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import require_between_hands
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import CashCommand, already_counted
from dealer_console.floor.tables.shift_records import Shift


class PlayHeld(Event):
    """Play from a console without its server is kept for a supervisor, and moves no money."""

    event_kind = "play-held"
    play: HeldPlay
    why: Phrase
    after_event: int
    day: date

    def apply(self, projection: Projection) -> None:
        projection.put(HeldItem(projection.recorded.stream, **vars(self)))


class HoldPlay(TableCommand):
    """Puts one item on the held list, with one alert for its spell. The console itself gives it."""

    spell_id: str
    play: HeldPlay
    why: Phrase
    after_event: int

    def decide(self, context: CommandContext) -> None:
        day = context.venue.gaming_day(self.play.at)
        context.emit(self.table_id, PlayHeld(self.play, self.why, self.after_event, day))
        what = phrase("alert-held", table=context.table(self.table_id).name, why=self.why)
        alert(context, self.table_id, AlertRaised(f"held:{self.spell_id}", "offline", what))


class HeldDecided(Event):
    """A held item is set aside, or has been booked as this `hand` or `payment`."""

    event_kind = "held-decided"
    item_id: str
    reason: str = ""
    hand: int | None = None
    payment: int | None = None

    def apply(self, projection: Projection) -> None:
        item, booked = projection.the(HeldItem, self.item_id), bool(self.hand or self.payment)
        recorded, play = projection.recorded, item.play
        if booked and projection.the(Shift, play.shift_id or "").closed_at:
            item = item.but(late=LateBooking(recorded.at, recorded.signers, self.hand))
        projection.put(item.but(decided_by=recorded.actor, booked=booked, reason=self.reason))
        if self.hand:
            projection.change(PlayedHand, str(self.hand), offline=True)
        if self.payment:
            projection.change(Payment, str(self.payment), offline=True)
        what = phrase("incident-held-booked" if booked else "incident-held-aside", what=named(play))
        for note in play.notes if play.hand else ():
            what = phrase("held-with-note", what=what, note=note.what)
        projection.incident("offline", what, amount=play.amount, reason=self.reason)


def named(play: HeldPlay, booked_as: int | None = None) -> Phrase:
    """A hand goes by the number that its console gave it, unless it was `booked_as` another."""
    if play.paid:
        return phrase("held-tip" if play.paid.kind == "tip" else "held-buy-in")
    if play.hand:
        return phrase("held-hand", number=booked_as or play.hand.number)
    return phrase("held-notes")


def _waiting(context: CommandContext, table_id: str, item_id: str) -> HeldItem:
    item = context.the(HeldItem, table_id, item_id)
    if item.decided_by:
        raise Illegal("held-decided")
    return item


class SetAside(TableCommand):
    """Leaves a held item out of the books, with a reason."""

    item_id: str
    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        item = _waiting(context, self.table_id, self.item_id)
        context.emit(self.table_id, HeldDecided(item.key, checks.reason(self.reason)))


class BookHeld(CashCommand):
    """Books held hands and payments as their dealer was told, at their times and in their shift.

    A hand takes the table's next number, so it waits for the hand in play. Stacks, the bank and
    the shoe stay as they are now. What a count has already found is explained, not moved again.
    """

    item_ids: tuple[str, ...]

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        supervisor, now = context.actor, context.now
        for item_id in self.item_ids:
            play = _waiting(context, self.table_id, item_id).play
            context.actor, context.now = Actor(play.dealer_id), min(play.at, now)
            if play.hand:
                decided = HeldDecided(item_id, hand=self._book_hand(context, play, play.hand))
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
        explained = self._explained(context, play, ended)
        context.now = min(hand.began_at, ended)
        terms = {"rules": hand.rules, "settings": hand.settings, "saved_seating": hand.seating}
        recall(context, table.id, present.but(shift_id=play.shift_id, **terms))
        context.emit(table.id, HandBegun(number, hand.rules, hand.opening))
        for step in hand.steps:
            context.emit(table.id, Entered(number, step))
        context.now = ended
        settled = HandSettled(number, hand.outcome, hand.players, (), hand.seating)
        context.emit(table.id, settled, play.transfers)
        recall(context, table.id, present.but(can_unsettle=False), explained)
        if hand.outcome.faults:
            raise_flagged(context, table.id, number, hand.outcome.faults)
        return number

    def _book_paid(self, context: CommandContext, play: HeldPlay, paid: Paid) -> int:
        table, present = context.table(self.table_id), as_seen(context, self.table_id)
        player = player_now(context, paid.player_id) if paid.player_id else None
        transfers = play.transfers + self._explained(context, play, context.now)
        recall(context, table.id, present.but(shift_id=play.shift_id))
        paid = paid.but(at=context.now, day=context.today)
        number = context.emit(table.id, paid, transfers).number
        recall(context, table.id, present)
        if paid.kind == "buy-in":
            watch_overdrawn(context, table.id)
            watch_structuring(context, context.the(Payment, table.id, str(number)))
        if player:
            cash_watch.watch_purchase(context, player, table.name)
            cash_watch.watch_cash(context, player, paid.day)
        return number

    def _explained(
        self, context: CommandContext, play: HeldPlay, at: datetime
    ) -> tuple[Transfer, ...]:
        shift, tray = (
            context.the(Shift, self.table_id, play.shift_id or ""),
            ledger.tray(self.table_id),
        )
        counted = shift.closed_at is not None or at < shift.counts[-1].at
        moved = sum(ledger.into(tray, transfer) for transfer in play.transfers)
        unrecorded = not shift.recorded_bets_at(at)
        return already_counted(self.table_id, moved if counted else 0, play=unrecorded)
