"""The two hands, and the five spots that a bettor may hold."""

from typing import NamedTuple

from dealer_console.engine.bettors import bettor_order
from dealer_console.engine.phrase import Phrase, Unreadable, phrase

SEATS = 9

PUNTO, BANCO, TIE = "punto", "banco", "tie"
HANDS = (PUNTO, BANCO)
PAIRS = {"punto-pair": PUNTO, "banco-pair": BANCO}
"""Each pair bet, and the hand that it is about."""
SPOTS = (*HANDS, TIE, *PAIRS)


class PuntoSpot(NamedTuple):
    """Where a bet lies: a seat number or a name, and one of `SPOTS`."""

    who: str
    on: str


def read_spot(word: str) -> str:
    if word not in SPOTS:
        raise Unreadable("punto-banco-spot-unknown", word=word, known=", ".join(SPOTS))
    return word


def spot_name(on: str) -> Phrase:
    """The name of a spot, or of a hand."""
    return phrase(f"punto-banco-word-{on}")


def table_order(spot: PuntoSpot) -> tuple[bool, int, str, int]:
    return *bettor_order(spot.who), SPOTS.index(spot.on)
