"""The places at the oval table: two sides, the bank, and who may bet."""

from typing import NamedTuple

from dealer_console.engine.bettors import bettor_order
from dealer_console.engine.phrase import Phrase, Unreadable, phrase
from dealer_console.engine.settlement import BANK

LEFT, RIGHT, BOTH = "left", "right", "both"
SIDES = (LEFT, RIGHT)
BACKINGS = (*SIDES, BOTH)
DEALING_ORDER = (RIGHT, LEFT, BANK)
PLAYING_ORDER = (LEFT, RIGHT, BANK)

SEATS = 12
SEATS_OF = {RIGHT: range(1, 7), LEFT: range(7, SEATS + 1)}


class BanqueSpot(NamedTuple):
    """Where a bet lies: a seat number or a name, and one of `BACKINGS`."""

    who: str
    side: str


def read_side(word: str) -> str:
    if word not in BACKINGS:
        raise Unreadable("banque-side-unknown", word=word)
    return word


def read_hand(word: str) -> str:
    if word not in PLAYING_ORDER:
        raise Unreadable("banque-hand-unknown", word=word)
    return word


def table_order(spot: BanqueSpot) -> tuple[bool, int, str, int]:
    return *bettor_order(spot.who), BACKINGS.index(spot.side)


def place_name(place: str) -> Phrase:
    """The name of a hand, or of what a bet backs."""
    return phrase("party-bank") if place == BANK else phrase(f"banque-{place}")
