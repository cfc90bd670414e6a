"""Cards, and what a shoe can hold."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Unreadable

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = tuple(range(2, ACE + 1))
SUITS = ("c", "d", "h", "s")

SPANISH_NUMBERS = {ACE: 1, **{pips: pips for pips in range(2, 8)}, JACK: 10, QUEEN: 11, KING: 12}
"""The number printed on each rank of a Spanish pack."""

_RANK_NAMES = {rank: str(rank) for rank in RANKS} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Card(NamedTuple):
    """A rank from 2 to `ACE`, and a suit from `SUITS`, or "" if it was not entered."""

    rank: int
    suit: str = ""

    @property
    def rank_name(self) -> str:
        return _RANK_NAMES[self.rank]

    def __str__(self) -> str:
        return self.rank_name + self.suit


_CARDS = {
    name.lower() + suit: Card(rank, suit)
    for rank, name in [*_RANK_NAMES.items(), (10, "T")]
    for suit in ("", *SUITS)
}


def read_card(word: str) -> Card:
    try:
        return _CARDS[word.lower()]
    except KeyError:
        raise Unreadable("card-unreadable", word=word) from None


def read_dealt(words: Sequence[str]) -> Iterator[Card]:
    """The cards of a `deal` entry, one by one."""
    if len(words) == 1:
        raise Unreadable("entry-form", form="deal CARD…")
    return map(read_card, words[1:])


def packs(decks: int, ranks: Iterable[int] = RANKS) -> tuple[Card, ...]:
    """Every card of a full shoe."""
    return tuple(Card(rank, suit) for rank in ranks for suit in SUITS) * decks


def turn_up(seen: Sequence[Card], card: Card, decks: int) -> tuple[Card, ...]:
    """The cards seen with one more, if a shoe of so many packs can hold it."""
    if card.suit and seen.count(card) >= decks:
        raise Illegal("card-copies", card=str(card), count=decks)
    most = len(SUITS) * decks
    if len(seen) >= most and [other.rank for other in seen].count(card.rank) >= most:
        raise Illegal("card-rank-copies", card=card.rank_name, count=most)
    return (*seen, card)
