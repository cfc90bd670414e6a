"""Set i mig's card places: a pile for each seat, and the bank's. The camera only checks them."""

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand


def _held(hand: Hand) -> dict[str, list[Card | None]]:
    assert isinstance(hand, SetIMigHand)
    piles = {BANK: list(hand.table.bank.cards)}
    for one in hand.table.hands:
        piles.setdefault(str(one.seat), []).extend(one.cards)
    return piles


_SEATS = [
    CameraPlace(str(seat), phrase("party-seat", seat=seat), 0) for seat in range(1, SEATS + 1)
]
PLAN = CameraPlan((*_SEATS, CameraPlace(BANK, phrase("party-bank"), 0)), _held)
