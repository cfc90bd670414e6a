"""Simulated players. They need a hand, a shoe and a source of chance, and no service."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dealer_console.engine.game import Hand
from dealer_console.engine.play import enter
from dealer_console.practice.players import baccarat_banque, brag, red_dog, set_i_mig
from dealer_console.practice.players.habits import Deal, Habits

HABITS: dict[str, Habits] = {
    "red-dog": red_dog.HABITS,
    "brag": brag.HABITS,
    "set-i-mig": set_i_mig.HABITS,
    "baccarat-banque": baccarat_banque.HABITS,
}


class Turn(NamedTuple):
    """One entry, with the hand on either side of it."""

    before: Hand
    entry: str
    after: Hand


def play_hand(game: str, deal: Deal[Any]) -> Iterator[Turn]:
    """One believable entry after another, until the hand settles."""
    entries = HABITS[game].play(deal)
    while deal.hand.settlement is None:
        before, entry = deal.hand, next(entries).lower()
        deal.hand = enter(before, entry.split())
        yield Turn(before, entry, deal.hand)
