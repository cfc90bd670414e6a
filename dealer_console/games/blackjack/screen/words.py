"""Totals and the dealer's rule, as the felt and the display word them."""

from dealer_console.engine.cards import Card
from dealer_console.games.blackjack.rules.boxes import BoxHand
from dealer_console.games.blackjack.rules.counting import count
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.house import BlackjackRules
from dealer_console.text.say import name_of, tr


def _total(cards: tuple[Card, ...], *, ended: bool) -> str:
    """`16`, or `7/17` while a soft hand may still draw; nothing for no cards."""
    total, soft = count(cards)
    either = soft and len(cards) > 1 and not ended
    return f"{total - 10}/{total}" if either else str(total or "")


def dealers_total(hand: BlackjackHand) -> str:
    return _total(hand.round.dealer, ended=hand.settlement is not None)


def hand_words(hand: BoxHand) -> str:
    if hand.blackjack:
        return name_of("game", "blackjack")
    if hand.surrendered:
        return tr("Surrendered")
    return _total(hand.cards, ended=hand.ended)


def dealers_rule(rules: BlackjackRules) -> str:
    return tr("Dealer draws on soft 17") if rules.hits_soft_17 else tr("Dealer stands on any 17")
