"""The pack of forty, and what its cards count. Every total is a whole number of halves."""

from dealer_console.engine.cards import ACE, JACK, KING, QUEEN, SPANISH_NUMBERS, SUITS, Card
from dealer_console.engine.phrase import Unreadable

SET_I_MIG = 15
FIGURE = 1
HALVES = {ACE: 2, **{pips: 2 * pips for pips in range(2, 8)}} | dict.fromkeys(
    (JACK, QUEEN, KING), FIGURE
)
RANKS = tuple(HALVES)

_PACK = [Card(rank, suit) for rank in RANKS for suit in ("", *SUITS)]
_CARDS = {str(card).lower(): card for card in _PACK} | {
    f"{SPANISH_NUMBERS[card.rank]}{card.suit}": card
    for card in _PACK
    if not card.suit or card.rank == ACE
}


def read_card(word: str) -> Card:
    try:
        return _CARDS[word.lower()]
    except KeyError:
        raise Unreadable("set-i-mig-card-unreadable", word=word) from None


def points(halves: int) -> str:
    """`5½`: a total as it is called."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)
