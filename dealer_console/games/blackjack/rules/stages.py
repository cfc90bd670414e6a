"""What a hand waits for, and what the dealer announces meanwhile."""

from typing import Literal

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.blackjack.rules.counting import HandCount, count
from dealer_console.games.blackjack.rules.round import DEALER, BlackjackRound
from dealer_console.games.blackjack.rules.stakes import BlackjackStakes

Stage = Literal["betting", "dealing", "sides", "peek", "split", "playing", "dealer", "over"]
"""In `split`, the current hand is due its second card."""


def stage_of(stakes: BlackjackStakes, cards: BlackjackRound) -> Stage:
    if stakes.wagers.all_dead or cards.dealers_blackjack:
        return "over"
    if not stakes.wagers.closed:
        return "betting"
    if cards.dealing_to is not None:
        return "dealing"
    if stakes.awaits_sides:
        return "sides"
    if cards.rules.hole_card and cards.blackjack_possible:
        return "peek"
    if (turn := cards.turn) is not None:
        return "split" if len(cards.hands[turn].cards) == 1 else "playing"
    return "dealer" if cards.dealer_draws(insured=bool(stakes.insurance)) else "over"


def card_due_to(stage: Stage, cards: BlackjackRound) -> int | None:
    """The hand that a `deal` would give its card to, or None if no card is due."""
    if stage == "dealing":
        return cards.dealing_to
    return cards.turn if stage == "split" else DEALER if stage == "dealer" else None


def hand_name(cards: BlackjackRound, index: int) -> Phrase:
    """`Dealer`, `Box 3`, or `Box 3, hand 2`."""
    if index == DEALER:
        return phrase("blackjack-dealer")
    box = cards.hands[index].box
    if not cards.hands[index].split:
        return phrase("blackjack-place", seat=box)
    number = sum(hand.box == box for hand in cards.hands[: index + 1])
    return phrase("blackjack-split-hand", box=box, number=number)


def total_name(counted: HandCount) -> Phrase:
    """`16`, or `soft 17`."""
    if counted.soft and counted.total < 21:
        return phrase("blackjack-soft", total=counted.total)
    return phrase("cell-number", number=counted.total)


def call_for(stage: Stage, cards: BlackjackRound) -> Phrase:
    if stage == "betting":
        return phrase("call-place-bets")
    if stage in ("sides", "peek"):
        return phrase(f"blackjack-call-{stage}")
    if stage == "over":
        return _result(cards)
    if stage == "dealer" and len(cards.dealer) > 1:
        return phrase("blackjack-call-draws", total=total_name(count(cards.dealer)))
    if (due := card_due_to(stage, cards)) is not None:
        return phrase("blackjack-call-card", hand=hand_name(cards, due))
    assert cards.turn is not None
    total = total_name(cards.hands[cards.turn].count)
    return phrase("blackjack-call-turn", hand=hand_name(cards, cards.turn), total=total)


def _result(cards: BlackjackRound) -> Phrase:
    dealer = count(cards.dealer)
    if not cards.hands:
        return phrase("call-all-dead")
    if cards.dealers_blackjack:
        return phrase("blackjack-call-blackjack")
    if not any(hand.live for hand in cards.hands):
        return phrase("blackjack-call-no-play")
    code = "blackjack-call-over" if dealer.over else "blackjack-call-stands"
    return phrase(code, total=dealer.total)
