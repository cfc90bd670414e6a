"""What the simulated players of every game have in common."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from dealer_console.engine.entries import Amounts
from dealer_console.engine.game import Hand
from dealer_console.practice.players.shoe import SimulatedShoe

H = TypeVar("H", bound=Hand)


@dataclass
class Deal(Generic[H]):
    """A hand being played, from its seating's opening on. `hand` follows each entry."""

    hand: H
    bets: Mapping[str, int]
    """Seat → what its player would like to bet."""
    shoe: SimulatedShoe
    rng: Random
    careless: float = 0
    """The chance that a player misreads a total, which the rules may flag."""

    def chance(self, of: float) -> bool:
        return self.rng.random() < of


class PlayerMove(NamedTuple):
    """A move between hands, for which the player in `seat` must hold `needs` in chips."""

    words: str
    seat: str = ""
    needs: int = 0


class Habits(NamedTuple):
    """How people play one game."""

    play: Callable[[Deal[Any]], Iterator[str]]
    """The entries of a hand. Each is applied to the deal before the next is asked for."""
    next_move: Callable[[Any, str, Mapping[str, int], Random], PlayerMove | None]
    """From a seating, the rules and each present player's chips: a move, or None to deal."""
    least_bet: Callable[[str], int]
    """Under these rules."""
    bet_sizes: tuple[int, ...]
    """The multiples of the least bet that players choose from."""
    reserve: float
    """The bets that a player must still hold to go on."""
    crowd: tuple[int, int]
    """The fewest and the most players at a table."""
    can_be_flagged: bool = False
    """Whether `Deal.careless` has any effect."""


def nearest(cents: int, amounts: Amounts) -> int:
    """The allowed amount that comes closest without needless risk."""
    low, high, step = amounts
    return max(low, min(cents, cents if high is None else high) // step * step)
