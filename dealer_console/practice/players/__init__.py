"""Simulated players. They need a hand, a shoe and a source of chance, and no service."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand, Seating, Terms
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


def ready_to_deal(
    game: str, seating: Seating, terms: Terms, chips: Mapping[str, int], rng: Random
) -> Seating:
    """The seating once players with these chips have made all their moves between hands."""
    while move := habits_for(game).next_move(seating, terms.rules, chips, rng):
        seating = seating.move(split_entry(move.words), terms, rng.getrandbits(64)).seating
    return seating
