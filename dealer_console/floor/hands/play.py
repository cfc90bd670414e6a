"""Playing hands: entries, take-backs and misdeals."""

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.irregularities import dead_in
from dealer_console.engine.phrase import Illegal, Unreadable, phrase
from dealer_console.engine.play import MAX_ENTRIES
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.disputes.handling import answer_dispute_call
from dealer_console.floor.hands.events import (
    Entered,
    HandBegun,
    HandVoided,
    TakenBack,
)
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.hands.settling import settle, unsettle
from dealer_console.floor.hands.shoe import Shuffled, cards_from_shoe, check_shoe
from dealer_console.floor.hands.wager_watch import fix_wagers, watch_gains, watch_wagers
from dealer_console.floor.people.authority import SUPERVISOR, require, require_approval
from dealer_console.floor.tables.guards import (
    dealers_table,
    last_hand,
)
from dealer_console.floor.tables.records import Table


def tidy_entries(entries: tuple[str, ...]) -> tuple[str, ...]:
    """Entries as they are stored: lower case, single blanks, no comments."""
    if len(entries) > MAX_ENTRIES:
        raise Illegal("hand-too-long", limit=MAX_ENTRIES)
    return tuple(" ".join(split_entry(checks.line(entry))) for entry in entries)


def check_bettors(hand: PlayedHand, state: Hand) -> None:
    """Refuse a bet in `state` by anyone who might not bet, as the table was seated for the hand."""
    seating = hand.seating
    for party in state.wagered():
        seating.require_may_bet(party)


class HandCommand(TableCommand):
    """A command about the table's latest hand, whose version it has: 0 before the first."""

    works_offline = True

    def version(self, context: CommandContext) -> int:
        hand = last_hand(context, context.table(self.table_id))
        return hand.version if hand else 0


class Enter(HandCommand):
    """One step of a hand, all or nothing. Between hands it begins the next, and may be empty.

    A card that the shoe could not still hold is refused as `shoe-exhausted`, unless the dealer
    says that there is a `new_shoe` or `insist`s on it. A dead hand needs a supervisor's
    signature and a `reason`. What the `camera` read meets the same checks, and is marked.
    """

    entries: tuple[str, ...] = ()
    insist: bool = False
    new_shoe: bool = False
    reason: str = ""
    camera: bool = False

    def decide(self, context: CommandContext) -> None:
        table, entries = dealers_table(context, self.table_id), tidy_entries(self.entries)
        hand = last_hand(context, table)
        if hand is None or not hand.in_play:
            hand = self._begin(context, table)
        elif not entries:
            raise Illegal("hand-in-play", hand=hand.number)
        if hand.frozen_by:
            raise Illegal("hand-frozen")
        if len(hand.entries) + len(entries) >= MAX_ENTRIES:
            raise Illegal("hand-too-long", limit=MAX_ENTRIES)
        state = hand.state(entries)
        check_bettors(hand, state)
        for who in dead_in(entries):
            what = phrase("approval-dead-hand", hand=hand.number, who=who)
            require_approval(context, what, hand.state().staked().get(who, 0), self.reason)
        if self.new_shoe:
            context.emit(table.id, Shuffled())
        check_shoe(context, table, hand, state, self.insist)
        if entries:
            context.emit(table.id, Entered(hand.number, entries, self.camera))
            watch_wagers(context, hand, (*hand.entries, *entries))
        if state.settlement:
            settle(context, hand, state)

    def _begin(self, context: CommandContext, table: Table) -> PlayedHand:
        if table.recording == "counts":
            raise Illegal("hands-not-recorded")
        opening = table.seating.opening(table.terms)
        if not opening and not self.entries:
            raise Unreadable("entry-empty")
        number = table.hand_number + 1
        context.emit(table.id, HandBegun(number, table.terms.rules, opening))
        return context.the(PlayedHand, table.id, str(number))


class TakeBack(HandCommand):
    """Takes back the last step, and with it the settlement if that step settled the hand."""

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        hand = last_hand(context, table)
        if hand is None or hand.status in ("void", "withdrawn"):
            raise Illegal("nothing-to-take-back")
        if hand.frozen_by:
            raise Illegal("hand-frozen")
        if hand.outcome and not table.can_unsettle:
            raise Illegal("take-back-late", hand=hand.number)
        for who in dead_in(hand.steps[-1] if hand.steps else ()):
            require_approval(context, phrase("approval-dead-undone", hand=hand.number, who=who), 0)
        fix_wagers(context, hand)
        if hand.outcome:
            unsettle(context, hand)
        withdrawn = len(hand.steps) == (0 if hand.opening else 1)
        if withdrawn:
            watch_gains(context, context.the(PlayedHand, table.id, hand.key), {})
        context.emit(
            table.id, TakenBack(hand.number, hand.steps[-1] if hand.steps else (), withdrawn)
        )


class VoidHand(HandCommand):
    """Declares a misdeal of the hand in play. Every stake goes back."""

    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        hand = last_hand(context, context.table(self.table_id))
        if hand is None or not hand.in_play:
            raise Illegal("no-hand-in-play")
        void_in_play(context, hand, checks.reason(self.reason))
        if hand.frozen_by:
            answer_dispute_call(context, self.table_id, hand.frozen_by)


def void_in_play(context: CommandContext, hand: PlayedHand, reason: str) -> None:
    """Void a hand that has not settled. Its cards stay out of the shoe."""
    cards = cards_from_shoe(hand, hand.state())
    context.emit(hand.table_id, HandVoided(hand.number, reason, cards))
