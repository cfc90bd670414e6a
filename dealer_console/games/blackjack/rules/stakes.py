"""The money of one hand: the bets, the side bets and the insurance."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from dealer_console.engine.entries import Amounts, Option, Words, read_number, read_seat
from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.engine.rules import MAX_ODDS, RuleValues
from dealer_console.engine.wagers import Limits, Wagers
from dealer_console.games.blackjack.rules.boxes import BOXES

SIDES = ("a", "b")

_SIDE_WIN = re.compile(r"([0-9]+)([ab])=([0-9]+)")


class BoxSpot(NamedTuple):
    """Where a bet lies: a box, and one of `SIDES` for a side bet."""

    box: int
    side: str = ""


@dataclass(frozen=True, slots=True)
class BlackjackStakes:
    """All that is bet but doubles and splits, which lie with their cards.

    `side_odds` holds the side bets that the table has. `side_wins` gives the odds of those that
    won, and is None until the dealer has judged them.
    """

    wagers: Wagers[BoxSpot]
    side_limits: Limits
    side_odds: Mapping[str, tuple[int, ...]]
    side_wins: Mapping[BoxSpot, int] | None = None
    insurance: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def under(cls, rules: RuleValues) -> Self:
        odds = {side: rules[f"side_{side}"] for side in SIDES if f"side_{side}" in rules}
        return cls(Wagers.under(rules), Limits.of_side_bets(rules), odds)

    @property
    def chip(self) -> int:
        return self.wagers.limits.chip

    @property
    def bets(self) -> dict[int, int]:
        """The main bets, from the lowest box."""
        return {box: bet for (box, side), bet in sorted(self.wagers.bets.items()) if not side}

    @property
    def side_bets(self) -> dict[BoxSpot, int]:
        return {spot: bet for spot, bet in sorted(self.wagers.bets.items()) if spot.side}

    @property
    def awaits_sides(self) -> bool:
        return self.side_wins is None and any(spot.side for spot in self.wagers.bets)

    def bet_on(self, box: int) -> int:
        if BoxSpot(box) not in self.wagers.bets:
            raise Illegal("blackjack-no-bet", box=box)
        return self.wagers.bets[BoxSpot(box)]

    def options(self) -> list[Option]:
        """The bets and side bets that may be made while betting is open."""
        boxes = [box for box in range(1, BOXES + 1) if BoxSpot(box) not in self.wagers.dead]
        return [
            *(Option(("bet", str(box)), self.wagers.limits.amounts) for box in boxes),
            *(
                Option(("side", str(box), side), self.side_limits.amounts)
                for box in self.bets
                for side in self.side_odds
            ),
        ]

    def with_bet(self, box: int, amount: int) -> Self:
        """Removing a bet removes its side bets."""
        wagers = self.wagers.bet(BoxSpot(box), amount)
        for side in () if amount else self.side_odds:
            wagers = wagers.bet(BoxSpot(box, side), 0)
        return replace(self, wagers=wagers)

    def with_side_bet(self, spot: BoxSpot, amount: int) -> Self:
        if spot.side not in self.side_odds:
            raise Illegal("blackjack-side-unknown", word=spot.side)
        self.wagers.require_open()
        self.bet_on(spot.box)
        return replace(self, wagers=self.wagers.bet(spot, amount, self.side_limits))

    def judged(self, winners: Words) -> Self:
        """The side bets decided: `winners` are words such as `2a=6`, and the others lose."""
        wins: dict[BoxSpot, int] = {}
        for word in winners:
            found = _SIDE_WIN.fullmatch(word)
            if not found:
                raise Unreadable("blackjack-sides-form", word=word)
            box, side = spot = BoxSpot(read_seat(found[1], BOXES), found[2])
            if spot not in self.wagers.bets:
                raise Illegal("blackjack-sides-no-bet", box=box, side=side.upper())
            if spot in wins:
                raise Illegal("blackjack-sides-twice", box=box, side=side.upper())
            wins[spot] = read_number(found[3], 1, MAX_ODDS) or 0
            if wins[spot] not in self.side_odds[side]:
                known = "/".join(map(str, self.side_odds[side]))
                raise Illegal("blackjack-sides-odds", side=side.upper(), known=known, word=found[3])
        return replace(self, side_wins=wins)

    def insurable(self, box: int) -> Amounts:
        return Amounts(0, self.bet_on(box) // 2 // self.chip * self.chip, self.chip)

    def insured(self, box: int, amount: int) -> Self:
        most = self.insurable(box).high or 0
        if amount > most:
            raise Illegal("blackjack-insure-above-half", box=box, most=most)
        return replace(self, insurance=_with(self.insurance, box, amount))

    def returned(self, box: int) -> Self:
        """A dead box's wagers go back."""
        wagers = self.wagers.returned([BoxSpot(box, side) for side in ("", *SIDES)])
        return replace(self, wagers=wagers, insurance=_with(self.insurance, box, 0))


def _with(insurance: Mapping[int, int], box: int, amount: int) -> dict[int, int]:
    return {one: cents for one, cents in sorted({**insurance, box: amount}.items()) if cents}
