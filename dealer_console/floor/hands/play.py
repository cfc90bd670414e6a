"""Playing hands: entries, take-backs and misdeals."""

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.engine.play import MAX_ENTRIES
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.disputes.handling import answer_dispute_call, raise_flagged
from dealer_console.floor.hands.events import (
    Entered,
    HandBegun,
    HandSettled,
    HandVoided,
    TakenBack,
    Unsettled,
)
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.hands.shoe import Shuffled, cards_from_shoe, check_shoe
from dealer_console.floor.people.authority import SUPERVISOR, require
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
    """Whoever bets in `state` must have been free to, as the table was seated for this hand."""
    seating = hand.seating
    for party in state.wagered():
        seating.require_may_bet(party)


def _transfers(table_id: str, outcome: Outcome) -> list[Transfer]:
    """Pay a settlement: against the float if the house banked it, or else among the players."""
    payer = ledger.tray(table_id) if outcome.house_banked else ledger.pot(table_id)
    transfers = list(move(payer, ledger.rake_box(table_id), outcome.rake, Purpose.RAKE))
    for party, net in outcome.net.items():
        if party != HOUSE:
            transfers += move(payer, ledger.seat(table_id, party), net, Purpose.HAND)
    return transfers


class HandCommand(TableCommand):
    """A command about the table's latest hand, whose version it has: 0 before the first."""

    def version(self, context: CommandContext) -> int:
        hand = last_hand(context, context.table(self.table_id))
        return hand.version if hand else 0


class Enter(HandCommand):
    """One step of a hand, all or nothing. Between hands it begins the next, and may be empty.

    A card that the shoe could not still hold is refused as `shoe-exhausted`, unless the dealer
    says that there is a `new_shoe` or `insist`s on it.
    """

    entries: tuple[str, ...] = ()
    insist: bool = False
    new_shoe: bool = False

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
        if self.new_shoe:
            context.emit(table.id, Shuffled())
        check_shoe(context, table, hand, state, self.insist)
        if entries:
            context.emit(table.id, Entered(hand.number, entries))
        if state.settlement:
            _settle(context, table, hand, state, (*hand.entries, *entries))

    def _begin(self, context: CommandContext, table: Table) -> PlayedHand:
        opening = table.seating.opening(table.terms)
        if not opening and not self.entries:
            raise Unreadable("entry-empty")
        number = table.hand_number + 1
        context.emit(table.id, HandBegun(number, table.rules, opening))
        return context.the(PlayedHand, table.id, str(number))


def _settle(
    context: CommandContext, table: Table, hand: PlayedHand, state: Hand, entries: tuple[str, ...]
) -> None:
    """Book a hand that has just been decided, and raise a dispute if the rules flagged it."""
    outcome, seating, players = Outcome.of(state, entries), table.seating, dict(table.players)
    if seating.banker in players:
        players[BANK] = players.pop(seating.banker)
    cards, after = cards_from_shoe(hand, state), seating.after(state, hand.terms).save()
    settled = HandSettled(hand.number, outcome, players, cards, after)
    context.emit(table.id, settled, _transfers(table.id, outcome))
    if outcome.faults:
        raise_flagged(context, table.id, hand.number, outcome.faults)


class TakeBack(HandCommand):
    """Takes back the last step, and with it the settlement if that step settled the hand."""

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        hand = last_hand(context, table)
        if hand is None or hand.status in ("void", "withdrawn"):
            raise Illegal("nothing-to-take-back")
        if hand.frozen_by:
            raise Illegal("hand-frozen")
        if hand.outcome:
            if not table.can_unsettle:
                raise Illegal("take-back-late", hand=hand.number)
            unsettled = Unsettled(hand.number, cards_from_shoe(hand, hand.state()))
            context.emit(table.id, unsettled, ledger.reverse(_transfers(table.id, hand.outcome)))
        withdrawn = len(hand.steps) == (0 if hand.opening else 1)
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
    cards = cards_from_shoe(hand, hand.state())
    context.emit(hand.table_id, HandVoided(hand.number, reason, cards))
