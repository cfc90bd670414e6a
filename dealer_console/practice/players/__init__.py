"""Simulated players. They need a hand, a shoe and a source of chance, and no service."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_part
from dealer_console.engine.play import enter
from dealer_console.practice.players.habits import Deal, Habits


def habits_for(game: str) -> Habits:
    habits: Habits = game_part(game, "players").HABITS
    return habits


class Turn(NamedTuple):
    """One entry, with the hand on either side of it."""

    before: Hand
    entry: str
    after: Hand


def play_hand(game: str, deal: Deal[Any]) -> Iterator[Turn]:
    """One believable entry after another, until the hand settles."""
    entries = habits_for(game).play(deal)
    while deal.hand.settlement is None:
        before, entry = deal.hand, next(entries).lower()
        deal.hand = enter(before, entry.split())
        yield Turn(before, entry, deal.hand)
