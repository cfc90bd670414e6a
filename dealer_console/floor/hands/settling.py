"""Booking a hand's settlement, and reversing it."""

from dealer_console.engine.game import Hand
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.disputes.handling import raise_flagged
from dealer_console.floor.hands.events import HandSettled, Unsettled
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.hands.shoe import cards_from_shoe
from dealer_console.floor.hands.wager_watch import watch_gains
from dealer_console.floor.tables.records import Shoe


def _transfers(table_id: str, outcome: Outcome) -> list[Transfer]:
    """Pay a settlement: against the float if the house banked it, or else among the players."""
    payer = ledger.tray(table_id) if outcome.house_banked else ledger.pot(table_id)
    transfers = list(move(payer, ledger.rake_box(table_id), outcome.rake, Purpose.RAKE))
    for party, net in outcome.net.items():
        if party != HOUSE:
            transfers += move(payer, ledger.seat(table_id, party), net, Purpose.HAND)
    return transfers


def settle(context: CommandContext, hand: PlayedHand, state: Hand, *, counted: bool = True) -> None:
    """Book a hand that has just been decided, and raise a dispute if the rules flagged it.

    `hand` is as the command found it. If it was settled then, it keeps its players, and a fault
    that it had already is not raised twice. Its cards are `counted` against the shoe.
    """
    table, now = context.table(hand.table_id), context.the(PlayedHand, hand.table_id, hand.key)
    outcome = Outcome.of(state, now.entries, context.venue.thresholds.players_mistakes)
    seating, players = table.seating, dict(table.players)
    if seating.banker in players:
        players[BANK] = players.pop(seating.banker)
    watch_gains(context, now, outcome.net)
    settled = HandSettled(
        hand.number,
        outcome,
        hand.players if hand.outcome else players,
        cards_from_shoe(hand, state) if counted else (),
        seating.after(state, hand.terms).save(),
    )
    context.emit(table.id, settled, _transfers(table.id, outcome))
    if set(outcome.faults).difference(hand.outcome.faults if hand.outcome else ()):
        raise_flagged(context, table.id, hand.number, outcome.faults)


def unsettle(context: CommandContext, hand: PlayedHand) -> bool:
    """Reverse a settlement, and say whether its cards still counted: a shuffle forgets them."""
    assert hand.outcome
    shoe, paid = context.get(Shoe, hand.table_id), _transfers(hand.table_id, hand.outcome)
    unsettled = Unsettled(hand.number, cards_from_shoe(hand, hand.state()))
    context.emit(hand.table_id, unsettled, ledger.reverse(paid))
    return bool(shoe and shoe.seen)
