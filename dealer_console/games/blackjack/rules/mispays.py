"""The ways to have paid a settled hand of blackjack wrongly."""

from collections.abc import Iterator
from fractions import Fraction

from dealer_console.engine.money import net_at
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import Mispay, Payout, misjudged
from dealer_console.games.blackjack.rules import payouts
from dealer_console.games.blackjack.rules.boxes import BoxHand
from dealer_console.games.blackjack.rules.round import BlackjackRound
from dealer_console.games.blackjack.rules.stakes import BlackjackStakes

_BLACKJACK_ODDS = (Fraction(1), Fraction(3, 2), Fraction(6, 5), Fraction(2))
_INSURANCE_ODDS = (payouts.INSURANCE_ODDS, 1)


def of_hand(stakes: BlackjackStakes, cards: BlackjackRound) -> Iterator[Mispay]:
    """The ways in which a hand may have been mispaid. Within a kind, the likeliest first."""
    for box in stakes.bets:
        lines = payouts.hand_payouts(box, stakes.chip, cards)
        for hand, line in zip(cards.at(box), lines, strict=True):
            yield from _of_box_hand(hand, line, stakes.chip)
        for line in payouts.extra_payouts(box, stakes, cards):
            odds = stakes.side_odds.get(line.wager.removeprefix("side-"), _INSURANCE_ODDS)
            if name := payouts.wager_name(line.wager):
                yield from (slip.of(name) for slip in _at_odds(line, odds))


def _of_box_hand(hand: BoxHand, line: Payout, chip: int) -> Iterator[Mispay]:
    party, net = line.party, line.net
    if hand.surrendered and net != -hand.bet:
        what = phrase("blackjack-mispay-surrender")
        yield Mispay("winner-taken", party, hand.bet + net, what)
        return
    if hand.blackjack and net > 0:
        for odds in _BLACKJACK_ODDS:
            if tray := net - net_at(hand.bet, odds, chip):
                paid = f"{odds.numerator}:{odds.denominator}"
                yield Mispay("wrong-odds", party, tray, phrase("blackjack-mispay-odds", paid=paid))
    if hand.doubled and abs(net) == hand.stake:
        yield Mispay("double-paid-single", party, net // 2, phrase("blackjack-mispay-double"))
    yield from misjudged(line, line.stake)


def _at_odds(line: Payout, listed: tuple[int, ...]) -> Iterator[Mispay]:
    yield from misjudged(line, line.stake * listed[0])
    for odds in dict.fromkeys(listed) if line.net > 0 else ():
        if tray := line.net - line.stake * odds:
            what = phrase("mispay-wrong-odds", paid=odds, due=line.net // line.stake)
            yield Mispay("wrong-odds", line.party, tray, what)
