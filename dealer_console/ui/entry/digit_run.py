"""Digits that were keyed without a pause, and may turn out to have been a bet."""

from dataclasses import dataclass, field
from itertools import pairwise

from dealer_console.engine.game import Hand

_LENGTH_OF_A_BET = range(3, 7)
"""A seat and an amount. Two digits are too often a pair of cards to be doubted."""


@dataclass(slots=True)
class DigitRun:
    """`hands` are as they stood before each digit. A run that began `in_prompt` is no bet."""

    in_prompt: bool
    hands: list[Hand | None] = field(default_factory=list)
    all_play: bool = True

    def add(self, before: Hand | None, *, is_play: bool) -> None:
        self.hands.append(before)
        self.all_play &= is_play

    def entered_as_play(self, now: Hand | None) -> int:
        """How many entries the digits made, if they have the shape of a bet."""
        if self.in_prompt or len(self.hands) not in _LENGTH_OF_A_BET:
            return 0
        return sum(before != after for before, after in pairwise([*self.hands, now]))
