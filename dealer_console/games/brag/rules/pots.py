"""Building the pots, and sharing them out."""

from collections.abc import Mapping
from typing import NamedTuple

from dealer_console.games.brag.rules.betting import BettingRound
from dealer_console.games.brag.rules.ranking import Strength


class Pot(NamedTuple):
    """Chips that the same seats have a claim on.

    `amount` is after `rake`. `claimants` run from the button's left.
    """

    amount: int
    rake: int
    claimants: tuple[int, ...]

    def without(self, mucked: int) -> "Pot":
        """A seat that mucks keeps only a pot that nobody else claims."""
        others = tuple([number for number in self.claimants if number != mucked])
        return Pot(self.amount, self.rake, others) if others else self

    def shares(self, shown: Mapping[int, Strength], chip: int) -> dict[int, int]:
        """What each winner takes. Odd chips go one each, from the button's left."""
        if len(self.claimants) == 1:
            return {self.claimants[0]: self.amount}
        best = max([shown[number] for number in self.claimants])
        winners = [number for number in self.claimants if shown[number] == best]
        each, odd = divmod(self.amount // chip, len(winners))
        return {number: (each + (place < odd)) * chip for place, number in enumerate(winners)}


def called_level(betting: BettingRound) -> int:
    """The second-highest level, folded seats included."""
    return sorted([seat.level for seat in betting.seats.values()])[-2]


def uncalled(betting: BettingRound) -> dict[int, int]:
    """The cash that lies above every pot, and goes back to whoever paid it.

    That is the top seat, or several once dead hands have left no live seat at their level.
    """
    called = min(called_level(betting), max([betting.seats[n].level for n in betting.live]))
    return {
        number: back
        for number, seat in betting.seats.items()
        if seat.level > called and (back := seat.paid - seat.paid_below(called, betting.chip))
    }


def build_pots(betting: BettingRound, caps: Mapping[int, int] | None = None) -> tuple[Pot, ...]:
    """The main pot and the side pots, before rake. `caps` is how far each live seat reaches."""
    seats = betting.seats
    if caps is None:
        called = called_level(betting)
        caps = {number: min(seats[number].level, called) for number in betting.live}
    pots, beneath = [], 0
    for cap in sorted(set(caps.values())):
        below = sum([seat.paid_below(cap, betting.chip) for seat in seats.values()])
        # Half-price calls round up, so a thin layer may hold no cash at all.
        if below > beneath:
            claimants = tuple([number for number in betting.live if caps[number] >= cap])
            pots.append(Pot(below - beneath, 0, claimants))
        beneath = below
    return tuple(pots)


def pots_so_far(betting: BettingRound) -> tuple[Pot, ...]:
    """The pots in the middle of a round, when a seat with chips may yet reach any level."""
    caps = {
        number: betting.bet.level if betting.seats[number].stack else betting.seats[number].level
        for number in betting.live
    }
    return build_pots(betting, caps)


def raked(pots: tuple[Pot, ...], rake: int) -> tuple[Pot, ...]:
    """The pots with the rake taken from the main pot first, and then upward."""
    after = []
    for pot in pots:
        taken = min(rake, pot.amount)
        after.append(Pot(pot.amount - taken, taken, pot.claimants))
        rake -= taken
    return tuple(after)
