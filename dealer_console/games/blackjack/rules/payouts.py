"""Settling the boxes: each hand, side bet and insurance by itself."""

from collections.abc import Iterator
from fractions import Fraction

from dealer_console.engine.money import net_at
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import HOUSE, Payout, Settlement, settle
from dealer_console.games.blackjack.rules.boxes import BoxHand
from dealer_console.games.blackjack.rules.counting import count
from dealer_console.games.blackjack.rules.round import BlackjackRound
from dealer_console.games.blackjack.rules.stakes import BlackjackStakes, BoxSpot

INSURANCE, INSURANCE_ODDS = "insurance", 2
MISSED_PEEK = "missed-peek"


def settlement(stakes: BlackjackStakes, cards: BlackjackRound) -> Settlement:
    """Box by box: the wagers `hand-1` to `hand-4`, `side-a`, `side-b` and `insurance`."""
    lines = [
        line
        for box in stakes.bets
        for line in (*hand_payouts(box, stakes.chip, cards), *extra_payouts(box, stakes, cards))
    ]
    missed = [MISSED_PEEK] if cards.peeked and cards.dealers_blackjack else []
    return settle(lines, rest_to=HOUSE, house_banked=True, flags=[*stakes.wagers.flags, *missed])


def wager_name(wager: str) -> Phrase | None:
    """The name of a side bet or of insurance. A hand's stake has none."""
    if wager.startswith("side-"):
        return phrase("blackjack-side", side=wager[-1].upper())
    return phrase("blackjack-insurance") if wager == INSURANCE else None


def hand_payouts(box: int, chip: int, cards: BlackjackRound) -> Iterator[Payout]:
    """The result of each of a box's hands, in playing order."""
    hands = cards.at(box)
    for number, hand in enumerate(hands, start=1):
        if hand.surrendered:
            net, reason = _surrendered(hand, chip, cards)
        elif hand.count.over:
            net, reason = -hand.stake, phrase("blackjack-why-over", total=hand.count.total)
        elif cards.dealers_blackjack:
            # Where only the original bet is taken, a hand that went over has paid it already.
            owes = number == 1 and not any(other.count.over for other in hands)
            net, reason = _against_blackjack(hand, cards.rules.takes_all, owes_bet=owes)
        elif hand.blackjack:
            net = net_at(hand.bet, cards.rules.blackjack_pays, chip)
            reason = phrase("blackjack-why-blackjack", odds=cards.rules.blackjack_odds)
        else:
            net, reason = _against_total(hand, cards)
        yield Payout(str(box), hand.stake, net, reason, f"hand-{number}")


def _surrendered(hand: BoxHand, chip: int, cards: BlackjackRound) -> tuple[int, Phrase]:
    if cards.dealers_blackjack and cards.rules.surrender == "late":
        return -hand.bet, phrase("blackjack-why-surrender-lost")
    back = net_at(hand.bet, Fraction(1, 2), chip)
    return back - hand.bet, phrase("blackjack-why-surrender", back=back)


def _against_blackjack(hand: BoxHand, takes_all: bool, *, owes_bet: bool) -> tuple[int, Phrase]:
    if hand.blackjack:
        return 0, phrase("blackjack-why-both")
    if takes_all or not (hand.split or hand.doubled):
        return -hand.stake, phrase("blackjack-why-taken")
    return -hand.bet * owes_bet, phrase("blackjack-why-original")


def _against_total(hand: BoxHand, cards: BlackjackRound) -> tuple[int, Phrase]:
    total, dealer = hand.count.total, count(cards.dealer)
    if dealer.over:
        return hand.stake, phrase("blackjack-why-dealer-over", total=total, dealer=dealer.total)
    times = (total > dealer.total) - (total < dealer.total)
    code = ("blackjack-why-push", "blackjack-why-wins", "blackjack-why-loses")[times]
    return times * hand.stake, phrase(code, total=total, dealer=dealer.total)


def side_payout(spot: BoxSpot, stakes: BlackjackStakes) -> Payout:
    """A side bet's result, once the dealer has judged it."""
    bet, odds = stakes.wagers.bets[spot], (stakes.side_wins or {}).get(spot, -1)
    code = "blackjack-why-side-wins" if odds > 0 else "blackjack-why-side-loses"
    reason = phrase(code, side=spot.side.upper(), odds=odds)
    return Payout(str(spot.box), bet, bet * odds, reason, f"side-{spot.side}")


def insurance_payout(box: int, stakes: BlackjackStakes, cards: BlackjackRound) -> Payout:
    """A box's insurance result.

    It wins on any dealer's blackjack, one that the peek missed included.
    """
    bet = stakes.insurance[box]
    if cards.dealers_blackjack:
        net, reason = INSURANCE_ODDS * bet, phrase("blackjack-why-insured", odds=INSURANCE_ODDS)
    else:
        net, reason = -bet, phrase("blackjack-why-insurance-lost")
    return Payout(str(box), bet, net, reason, INSURANCE)


def extra_payouts(box: int, stakes: BlackjackStakes, cards: BlackjackRound) -> list[Payout]:
    """A box's side bets once they are judged, and its insurance once the dealer's card is known."""
    judged = stakes.side_bets if stakes.side_wins is not None else ()
    lines = [side_payout(spot, stakes) for spot in judged if spot.box == box]
    if box in stakes.insurance and not cards.blackjack_possible:
        lines.append(insurance_payout(box, stakes, cards))
    return lines


def is_decided(box: int, stakes: BlackjackStakes, cards: BlackjackRound) -> bool:
    """Whether any of a box's wagers has already won or lost."""
    sure = bool(cards.dealer) and not cards.blackjack_possible
    return bool(extra_payouts(box, stakes, cards)) or any(
        hand.count.over or hand.surrendered or (hand.blackjack and sure) for hand in cards.at(box)
    )
