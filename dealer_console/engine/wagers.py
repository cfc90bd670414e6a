"""Betting before the deal, as the banked games share it."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, Self, TypeVar

from dealer_console.engine.entries import Amounts
from dealer_console.engine.irregularities import DEAD_HAND
from dealer_console.engine.phrase import Illegal
from dealer_console.engine.rules import RECORDING, RuleValues

Spot = TypeVar("Spot", bound=Hashable)


class Limits(NamedTuple):
    """The limits of one wager. A `side` bet has its own."""

    chip: int
    min: int
    max: int | None
    side: bool = False

    @classmethod
    def of(cls, rules: RuleValues) -> Self:
        return cls(rules["chip"], rules["min"], rules.get("max"))

    @classmethod
    def of_side_bets(cls, rules: RuleValues) -> Self:
        return cls(rules["chip"], rules["side_min"], rules.get("side_max"), side=True)

    @property
    def amounts(self) -> Amounts:
        return Amounts(max(self.min, self.chip), self.max, self.chip)

    def check(self, amount: int) -> None:
        kind = "side" if self.side else "wager"
        if amount < self.min:
            raise Illegal(f"{kind}-below-min", amount=amount, min=self.min)
        if self.max is not None and amount > self.max:
            raise Illegal(f"{kind}-above-max", amount=amount, max=self.max)


@dataclass(frozen=True, slots=True)
class Wagers(Generic[Spot]):
    """The bets on the table.

    `touched` says that a `bet` was entered, even one of zero. `dead` are the bets that went back
    with a dead hand. Where `cards_only` are recorded, no bet is taken and none is needed.
    """

    limits: Limits
    bets: Mapping[Spot, int] = field(default_factory=dict)
    touched: bool = False
    closed: bool = False
    dead: Mapping[Spot, int] = field(default_factory=dict)
    cards_only: bool = False

    @classmethod
    def under(cls, rules: RuleValues) -> Self:
        return cls(Limits.of(rules), cards_only=rules.get(RECORDING.name) == "cards")

    @property
    def placed(self) -> dict[Spot, int]:
        """The bets as they were put down, dead ones included."""
        return {**self.bets, **self.dead}

    @property
    def all_dead(self) -> bool:
        """Dead hands have left no wager, so the hand settles with nothing to pay."""
        return bool(self.dead) and not self.bets

    @property
    def flags(self) -> tuple[str, ...]:
        return (DEAD_HAND,) if self.dead else ()

    def require_open(self) -> None:
        if self.cards_only:
            raise Illegal("bets-not-recorded")
        if self.closed:
            raise Illegal("bets-closed")

    def bet(self, spot: Spot, amount: int, limits: Limits | None = None) -> Self:
        """Put, replace or (with zero) remove a bet, within any `limits` that the spot has."""
        self.require_open()
        bets = {**self.bets}
        bets.pop(spot, None)
        if amount:
            if spot in self.dead:
                raise Illegal("dead-bets-again")
            (limits or self.limits).check(amount)
            bets[spot] = amount
        return replace(self, bets=bets, touched=True)

    def returned(self, spots: Collection[Spot]) -> Self:
        """A player's hand is dead: the bets on that player's `spots` go back."""
        back = {spot: bet for spot, bet in self.bets.items() if spot in spots}
        if not back:
            raise Illegal("dead-no-wager")
        bets = {spot: bet for spot, bet in self.bets.items() if spot not in back}
        return replace(self, bets=bets, dead={**self.dead, **back})

    def close(self) -> Self:
        """The dealer's "no more bets"."""
        if self.closed:
            raise Illegal("bets-already-closed")
        if not self.bets and not self.cards_only:
            raise Illegal("bets-none")
        return replace(self, closed=True)

    def closed_by_play(self) -> Self:
        """The first card or play closes the betting by itself."""
        return self if self.closed else self.close()
