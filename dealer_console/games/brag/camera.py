"""Brag's card places: one for each seat's three cards at the showdown."""

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase
from dealer_console.games.brag.rules.hand import BragHand
from dealer_console.games.brag.rules.seats import CARDS, SEATS


def _held(hand: Hand) -> dict[str, tuple[Card, ...]]:
    assert isinstance(hand, BragHand)
    return {str(seat): hand.showdown.cards_of(seat) for seat in hand.showdown.shown}


PLAN = CameraPlan(
    tuple(
        CameraPlace(
            str(seat),
            phrase("party-seat", seat=seat),
            CARDS,
            f"show {seat}",
            suits=True,
            key=f"seat:{seat}",
        )
        for seat in range(1, SEATS + 1)
    ),
    _held,
)
