"""Short ways to write a hand of Brag."""

from dealer_console.engine.money import brief
from dealer_console.engine.play import replay


def play(stacks, entries="", rules=""):
    """Seats from 1 up with these stacks, and the button on 1."""
    seats = [f"seat {number} {stack}" for number, stack in enumerate(stacks, start=1)]
    return replay("brag", rules, [*seats, "button 1", *filter(None, entries.split(";"))])


def net(hand):
    return {party: brief(amount) for party, amount in hand.settlement.net.items()}


def offers(hand):
    """What the seat to act may do, apart from looking."""
    return {option.words[0] for option in hand.options()} - {"look", "bet"}
