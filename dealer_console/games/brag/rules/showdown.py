"""The showdown: the pots, and the hands that are shown or mucked for them."""

from collections.abc import Mapping
from typing import NamedTuple

from dealer_console.engine.cards import SUITS, Card, read_card
from dealer_console.engine.entries import Words
from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.games.brag.rules.payouts import Award
from dealer_console.games.brag.rules.pots import Pot
from dealer_console.games.brag.rules.ranking import Strength, strength_of
from dealer_console.games.brag.rules.seats import CARDS

FLUSH, MIXED = "flush", "mixed"


class Showdown(NamedTuple):
    """The pots once betting has ended, and the hands shown or mucked for them."""

    pots: tuple[Pot, ...]
    cards: tuple[Card, ...]
    shown: Mapping[int, Strength]
    mucked: tuple[int, ...] = ()
    awards: tuple[Award, ...] = ()

    @property
    def rake(self) -> int:
        return sum(pot.rake for pot in self.pots)

    def won_by(self, number: int) -> int:
        """What a seat takes from all the pots together."""
        return sum(award.shares.get(number, 0) for award in self.awards)

    def cards_of(self, number: int) -> tuple[Card, ...]:
        """The cards that a seat showed, if it did."""
        if number not in self.shown:
            return ()
        start = list(self.shown).index(number) * CARDS
        return self.cards[start : start + CARDS]


def read_shown(words: Words) -> tuple[tuple[Card, ...], Strength]:
    """The cards of a `show` entry and their strength: with suits, or as ranks and one word."""
    if len(words) == 2 + CARDS:
        cards = tuple(map(read_card, words[2:]))
        for card in cards:
            if not card.suit:
                raise Illegal("brag-suit-missing", card=card.rank_name)
        return cards, strength_of(cards)
    if len(words) != 3 + CARDS:
        raise Unreadable("entry-form", form="show N CARD CARD CARD")
    cards = tuple(map(read_card, words[2:-1]))
    if words[-1] not in (FLUSH, MIXED) or any(card.suit for card in cards):
        raise Unreadable("entry-form", form="show N RANK RANK RANK flush|mixed")
    if words[-1] == FLUSH and len(set(cards)) < CARDS:
        raise Illegal("brag-flush-pair")
    suits = SUITS[:1] * CARDS if words[-1] == FLUSH else SUITS[:CARDS]
    return cards, strength_of(
        [Card(card.rank, suit) for card, suit in zip(cards, suits, strict=True)]
    )
