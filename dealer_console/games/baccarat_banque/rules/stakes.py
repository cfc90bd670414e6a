"""The money of one hand: the bank, its cover, and the bets against it."""

from dataclasses import dataclass, replace
from typing import Self

from dealer_console.engine.entries import Amounts
from dealer_console.engine.phrase import Illegal
from dealer_console.engine.wagers import Wagers
from dealer_console.games.baccarat_banque.rules.places import (
    BACKINGS,
    BOTH,
    BanqueSpot,
    table_order,
)


@dataclass(frozen=True, slots=True)
class BanqueStakes:
    """The bank, its cover and the bets against it.

    `bank` is zero until it has been entered.
    """

    wagers: Wagers[BanqueSpot]
    bank: int = 0
    cover: int = 0

    @property
    def chip(self) -> int:
        return self.wagers.limits.chip

    @property
    def bets(self) -> list[tuple[BanqueSpot, int]]:
        return sorted(self.wagers.bets.items(), key=lambda bet: table_order(bet[0]))

    @property
    def awaits_bank(self) -> bool:
        """A hand that records only its cards may leave the bank out."""
        return not self.bank and not self.wagers.cards_only

    @property
    def cover_left(self) -> int:
        return self.cover - sum(self.wagers.bets.values())

    @property
    def dead(self) -> set[str]:
        """The bettors whose hands are dead."""
        return {spot.who for spot in self.wagers.dead}

    def on(self, side: str, who: str | None = None) -> int:
        """All that rides on a side, or that `who` has on it, with half of the bets on both."""
        return sum(
            bet // 2 if spot.side == BOTH else bet
            for spot, bet in self.wagers.bets.items()
            if spot.side in (side, BOTH) and who in (None, spot.who)
        )

    def with_bank(self, amount: int) -> Self:
        if self.bank:
            raise Illegal("banque-bank-again")
        if self.wagers.closed:
            raise Illegal("bets-closed")
        if not amount:
            raise Illegal("banque-amount-zero")
        return replace(self, bank=amount, cover=amount)

    def with_cover(self, amount: int) -> Self:
        if self.wagers.touched or self.wagers.closed:
            raise Illegal("banque-cover-late")
        if not amount:
            raise Illegal("banque-amount-zero")
        if amount > self.bank:
            raise Illegal("banque-cover-above-bank", bank=self.bank)
        return replace(self, cover=amount)

    def with_bet(self, spot: BanqueSpot, amount: int) -> Self:
        wagers = self.wagers.bet(spot, amount)
        if amount and spot.who in self.dead:
            raise Illegal("dead-bets-again")
        if amount % self._step(spot):
            raise Illegal("banque-both-uneven", amount=amount, chip=self.chip)
        if amount > self._room(spot):
            raise Illegal("banque-beyond-cover", cover=self.cover, room=self._room(spot))
        return replace(self, wagers=wagers)

    def without(self, who: str) -> Self:
        """A bettor's hand is dead, and all their bets go back."""
        spots = [BanqueSpot(who, side) for side in BACKINGS]
        return replace(self, wagers=self.wagers.returned(spots))

    def amounts(self, spot: BanqueSpot) -> Amounts:
        """What a spot may hold. It is only zero if no bet fits under the cover."""
        least, most, _ = self.wagers.limits.amounts
        step, room = self._step(spot), self._room(spot)
        low = least + -least % step
        high = (room if most is None else min(room, most)) // step * step
        return Amounts(low, high, step) if low <= high else Amounts(0, 0, step)

    def _step(self, spot: BanqueSpot) -> int:
        return 2 * self.chip if spot.side == BOTH else self.chip

    def _room(self, spot: BanqueSpot) -> int:
        return self.cover_left + self.wagers.bets.get(spot, 0)
