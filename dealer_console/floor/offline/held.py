"""Putting play on the held list, and taking it off."""

from datetime import date

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.records import HeldItem, HeldPlay, LateBooking
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.shift_records import Shift


class PlayHeld(Event):
    """Play from a console without its server is kept for a supervisor, and moves no money."""

    event_kind = "play-held"
    play: HeldPlay
    why: Phrase
    after_event: int
    day: date

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        projection.put(HeldItem(recorded.stream, recorded.number, **vars(self)))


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
    """What held play is called.

    A hand goes by the number that its console gave it, unless it was `booked_as` another.
    """
    if play.paid:
        return phrase("held-tip" if play.paid.kind == "tip" else "held-buy-in")
    if play.hand:
        return phrase("held-hand", number=booked_as or play.hand.number)
    return phrase("held-notes")


def waiting_item(context: CommandContext, table_id: str, item_id: str) -> HeldItem:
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
        item = waiting_item(context, self.table_id, self.item_id)
        context.emit(self.table_id, HeldDecided(item.key, checks.reason(self.reason)))
