"""How a hand ended: who is paid what, and why."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType
from typing import Literal, NamedTuple

from dealer_console.engine.money import WHOLE_PERCENT
from dealer_console.engine.phrase import Phrase, phrase

HOUSE = "house"
BANK = "bank"


class Payout(NamedTuple):
    """One wager's result. A party is a seat number, a name, `BANK` or `HOUSE`.

    `stake` is all that was at risk, and `reason` names the rule that applied. `wager` tells
    a party's wagers apart, in the game's own word: a spot, a split hand, a side bet.
    """

    party: str
    stake: int
    net: int
    reason: Phrase
    wager: str = ""


@dataclass(frozen=True, slots=True)
class Settlement:
    """How a hand ended: what each party won or lost, wager by wager.

    `net` sums to zero and leaves out parties at zero. What `HOUSE` nets moves the float if it
    banked the hand. Otherwise it is rake.
    """

    net: dict[str, int]
    payouts: tuple[Payout, ...]
    house_banked: bool
    flags: tuple[str, ...] = ()


def settle(
    payouts: Iterable[Payout], *, rest_to: str, house_banked: bool, flags: Iterable[str] = ()
) -> Settlement:
    """Add the payouts up by party. `rest_to` takes the other side of their sum."""
    lines = tuple(payouts)
    net: dict[str, int] = {}
    for line in lines:
        net[line.party] = net.get(line.party, 0) + line.net
    net[rest_to] = net.get(rest_to, 0) - sum(net.values())
    moved = {party: amount for party, amount in net.items() if amount}
    return Settlement(moved, lines, house_banked, tuple(sorted(set(flags))))


MispayKind = Literal[
    "wrong-odds",
    "loser-paid",
    "winner-taken",
    "push-paid",
    "push-taken",
    "raise-missed",
    "double-paid-single",
]


class Mispay(NamedTuple):
    """A slip of the dealer's hand that would leave the tray `tray` over (or short, if negative)."""

    kind: MispayKind
    party: str
    tray: int
    what: Phrase

    def of(self, wager: Phrase) -> "Mispay":
        """The same slip, naming the wager, for a party that may hold several."""
        return self._replace(what=phrase("mispay-of", wager=wager, what=self.what))


def misjudged(line: Payout, win: int) -> Iterator[Mispay]:
    """A wager's result taken for another. `win` is what it would have been paid."""
    party, stake, net = line.party, line.stake, line.net
    if net > 0:
        yield Mispay("winner-taken", party, net + stake, phrase("mispay-winner-taken"))
        yield Mispay("winner-taken", party, net, phrase("mispay-winner-unpaid"))
    elif net < 0:
        yield Mispay("loser-paid", party, net, phrase("mispay-loser-left"))
        yield Mispay("loser-paid", party, net - win, phrase("mispay-loser-paid"))
    else:
        yield Mispay("push-taken", party, stake, phrase("mispay-push-taken"))
        if win:
            yield Mispay("push-paid", party, -win, phrase("mispay-push-won"))


class Expectation(NamedTuple):
    """What the house expects to win from each party in cents, and the variance of the sum.

    `by_skill` are the bets, by party, for which that assumes a play that few players reach.
    """

    win: dict[str, Fraction]
    variance: Fraction
    by_skill: Mapping[str, int] = MappingProxyType({})

    def with_mistakes(self, percent: int) -> dict[str, Fraction]:
        """`win`, plus a percentage (in hundredths) of the bets that are played `by_skill`."""
        return self.win | {
            party: self.win[party] + Fraction(bet * percent, WHOLE_PERCENT)
            for party, bet in self.by_skill.items()
        }
