"""Blackjack's house rules."""

from fractions import Fraction
from typing import NamedTuple, Self

from dealer_console.engine.rules import CHIP, LIMITS, SIDE_LIMITS, Rule, choice, read_rules

RULES = (
    CHIP,
    *LIMITS,
    Rule("decks", "decks", 6),
    choice("blackjack_pays", "3:2", "6:5"),
    choice("soft_17", "stand", "hit"),
    Rule("hole_card", "switch", 0),
    choice("blackjack_takes", "all", "original"),
    choice("double", "any", "9-11"),
    Rule("double_after_split", "switch", 1),
    choice("split_hands", "4", "3", "2", "1"),
    choice("surrender", "no", "late", "early"),
    Rule("side_a", "odds", None),
    Rule("side_b", "odds", None),
    *SIDE_LIMITS,
)


class BlackjackRules(NamedTuple):
    """The rules that shape play. `takes_all` is never set with a hole card."""

    decks: int
    blackjack_pays: Fraction
    hits_soft_17: bool
    hole_card: bool
    takes_all: bool
    doubles_any: bool
    double_after_split: bool
    split_hands: int
    surrender: str

    @classmethod
    def read(cls, rules: str) -> Self:
        values = read_rules(RULES, rules)
        return cls(
            values["decks"],
            Fraction(*map(int, values["blackjack_pays"].split(":"))),
            values["soft_17"] == "hit",
            bool(values["hole_card"]),
            values["blackjack_takes"] == "all" and not values["hole_card"],
            values["double"] == "any",
            bool(values["double_after_split"]),
            int(values["split_hands"]),
            values["surrender"],
        )

    @property
    def blackjack_odds(self) -> str:
        """`3:2` or `6:5`."""
        return f"{self.blackjack_pays.numerator}:{self.blackjack_pays.denominator}"

    def may_double_on(self, total: int) -> bool:
        return self.doubles_any or 9 <= total <= 11

    def may_surrender_against(self, up: int) -> bool:
        """`up` is what the dealer's card counts, an ace being 1."""
        return self.surrender == "late" or (self.surrender == "early" and up != 1)
