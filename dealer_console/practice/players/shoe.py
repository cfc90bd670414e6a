"""A real shoe of cards, of which the console sees only those that are turned up."""

from random import Random

from dealer_console.engine.cards import Card
from dealer_console.engine.games import game_named

_FEWEST = 26
"""No hand starts with fewer cards than this behind it."""


class SimulatedShoe:
    """A game's cards, shuffled by a seed and drawn from the end of `cards`."""

    def __init__(self, game: str, rules: str, rng: Random) -> None:
        self._full, self._rng = game_named(game).shoe(rules), rng
        self._every_hand = game_named(game).shuffles_every_hand
        self.cards: list[Card] = []
        self.shuffle()

    def shuffle(self) -> None:
        self.cards = list(self._full)
        self._rng.shuffle(self.cards)

    def ready(self) -> bool:
        """Shuffle if the next hand calls for it, and say whether the console must be told."""
        spent = len(self.cards) < max(_FEWEST, len(self._full) // 4)
        if spent or self._every_hand:
            self.shuffle()
        return spent and not self._every_hand

    def draw(self) -> Card:
        return self.cards.pop()
