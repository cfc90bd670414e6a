"""Blackjack's card places: a pile for each box, and the dealer's. The camera only checks them."""

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase
from dealer_console.games.blackjack.rules.boxes import BOXES
from dealer_console.games.blackjack.rules.hand import BlackjackHand


def _held(hand: Hand) -> dict[str, list[Card]]:
    assert isinstance(hand, BlackjackHand)
    piles = {"dealer": list(hand.round.dealer)}
    for one in hand.round.hands:
        piles.setdefault(str(one.box), []).extend(one.cards)
    return piles


_BOXES = [
    CameraPlace(str(box), phrase("blackjack-place", seat=box), 0) for box in range(1, BOXES + 1)
]
PLAN = CameraPlan((*_BOXES, CameraPlace("dealer", phrase("blackjack-dealer"), 0)), _held)
