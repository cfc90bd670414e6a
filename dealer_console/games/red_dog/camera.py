"""Red Dog's card places: the third card lies between the first two."""

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase


def _held(hand: Hand) -> dict[str, list[Card]]:
    return {str(number): [card] for number, card in enumerate(hand.cards, start=1)}


PLAN = CameraPlan(
    tuple(
        CameraPlace(str(number), phrase("camera-card", number=number), entry="deal")
        for number in (1, 3, 2)
    ),
    _held,
    lambda hand, place: place == str(len(hand.cards) + 1),
)
