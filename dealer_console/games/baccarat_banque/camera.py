"""Banque's card places: for each hand, one for its two cards and one for a third."""

from collections.abc import Iterator, Sequence

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import LEFT, RIGHT, place_name


def _places() -> Iterator[CameraPlace]:
    for side in (LEFT, BANK, RIGHT):
        name = place_name(side)
        yield CameraPlace(side, name, 2, f"show {side}", key=f"hand:{side}")
        third = phrase("camera-card-of", hand=name, number=3)
        yield CameraPlace(f"{side} 3", third, 1, f"hit {side}")


def _held(hand: Hand) -> dict[str, Sequence[Card | None]]:
    assert isinstance(hand, BanqueHand)
    thirds = {f"{side} 3": [card] for side, card in hand.coup.thirds.items()}
    return {**hand.coup.shown, **thirds}


PLAN = CameraPlan(tuple(_places()), _held)
