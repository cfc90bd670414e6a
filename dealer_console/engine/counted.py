"""A game that the program does not know, such as roulette, whose table is only counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand, Odds, Saved
from dealer_console.engine.house_seating import HouseSeating
from dealer_console.engine.phrase import Illegal
from dealer_console.engine.rules import CHIP, LIMITS, Rule

COUNTED = "counted:"
"""Begins such a game's name, as in `counted:Roulette`, so that no folder's can be the same."""


def is_counted(game: str) -> bool:
    return game.startswith(COUNTED)


def own_name(game: str) -> str:
    """A game's name as files give it: `red-dog`, `Roulette`."""
    return game.removeprefix(COUNTED)


@dataclass(frozen=True, slots=True)
class CountedGame:
    """A `Game` with limits and seats, but no hands."""

    name: str
    seats: int = 12
    rules: tuple[Rule, ...] = (CHIP, *LIMITS)
    settings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    shuffles_every_hand: bool = True
    keeps_score: bool = False
    place_code: str = "party-seat"

    def start(self, rules: str) -> Hand:
        raise Illegal("hands-not-recorded")

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return ()

    def seating(self, saved: Saved | None) -> HouseSeating:
        return HouseSeating()

    def odds(self, rules: str) -> Odds:
        raise Illegal("hands-not-recorded")
