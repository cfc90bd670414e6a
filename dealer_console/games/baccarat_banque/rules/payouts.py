"""Settling the bets against the bank, and the house's commission."""

from dealer_console.engine.money import WHOLE_PERCENT, percent_of
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import BANK, HOUSE, Payout, Settlement, settle
from dealer_console.games.baccarat_banque.rules.coup import Coup
from dealer_console.games.baccarat_banque.rules.places import (
    BOTH,
    LEFT,
    RIGHT,
    SIDES,
    BanqueSpot,
    place_name,
)
from dealer_console.games.baccarat_banque.rules.points import multiple
from dealer_console.games.baccarat_banque.rules.stakes import BanqueStakes

OUTCOMES = {1: "wins", 0: "ties", -1: "loses"}


def result_of(coup: Coup, side: str) -> int:
    """What one unit on a side nets."""
    return multiple(coup.total(side), coup.total(BANK))


def settlement(stakes: BanqueStakes, coup: Coup, commission: int) -> Settlement:
    """One payout for each of `stakes.bets`, in that order, and then any commission."""
    lines = [_payout(spot, bet, coup) for spot, bet in stakes.bets]
    gain = -sum(line.net for line in lines)
    if due := percent_of(max(gain, 0), commission, stakes.chip):
        rate = f"{commission}/{WHOLE_PERCENT}"
        lines.append(Payout(HOUSE, 0, due, phrase("banque-why-commission", rate=rate, gain=gain)))
    flags = [*coup.flags.values(), *stakes.wagers.flags]
    return settle(lines, rest_to=BANK, house_banked=False, flags=flags)


def _payout(spot: BanqueSpot, bet: int, coup: Coup) -> Payout:
    if spot.side != BOTH:
        return Payout(spot.who, bet, bet * result_of(coup, spot.side), reason_for(coup, spot.side))
    net = sum(bet // 2 * result_of(coup, side) for side in SIDES)
    reason = phrase("banque-why-both", left=reason_for(coup, LEFT), right=reason_for(coup, RIGHT))
    return Payout(spot.who, bet, net, reason)


def reason_for(coup: Coup, side: str) -> Phrase:
    return phrase(
        f"banque-why-{OUTCOMES[result_of(coup, side)]}",
        side=place_name(side),
        total=coup.total(side),
        bank=coup.total(BANK),
    )
