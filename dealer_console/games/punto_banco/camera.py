"""Punto banco's card places: three for each hand."""

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase
from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.spots import HANDS, spot_name


def _held(hand: Hand) -> dict[str, list[Card]]:
    assert isinstance(hand, PuntoBancoHand)
    return {
        f"{side} {number}": [card]
        for side in HANDS
        for number, card in enumerate(hand.coup.cards_of(side), start=1)
    }


def _is_next(hand: Hand, place: str) -> bool:
    assert isinstance(hand, PuntoBancoHand)
    side = hand.coup.due
    return side is not None and place == f"{side} {len(hand.coup.cards_of(side)) + 1}"


PLAN = CameraPlan(
    tuple(
        CameraPlace(
            f"{side} {number}",
            phrase("camera-card-of", hand=spot_name(side), number=number),
            entry="deal",
        )
        for side in HANDS
        for number in (1, 2, 3)
    ),
    _held,
    _is_next,
)
