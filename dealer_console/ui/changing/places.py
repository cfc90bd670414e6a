"""Which entry a piece of the felt shows, and where on the felt an entry lies."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property

from dealer_console.engine.cards import RANKS, SUITS, Card
from dealer_console.engine.draft import CardPlace, Draft
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Refusal
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.cards import CardPiece
from dealer_console.ui.felt.pieces import Box, Piece
from dealer_console.ui.felt.view import TableView


class FeltPlaces:
    """A draft as it lies on the felt. `view_of` puts any hand of its kind on that table."""

    def __init__(self, draft: Draft, view_of: Callable[[Hand], TableView]) -> None:
        self._draft, self._view_of = draft, view_of

    def _drawn(self, hand: Hand) -> list[Piece]:
        return list(screen_for(self._draft.game).pieces(self._view_of(hand)))

    @cached_property
    def _pieces(self) -> list[Piece]:
        return self._drawn(self._draft.hand)

    def card_at(self, piece: CardPiece) -> CardPlace | None:
        alike = [place for place in self._draft.card_places if place.card == piece.card]
        lies_there = (one for one in alike if len(alike) == 1 or piece.box in self.of_card(one))
        return next(lies_there, None)

    def of_card(self, place: CardPlace) -> list[Box]:
        """Equal cards are told apart by drawing the hand with this one changed.

        So no game has to follow a card from its entry through splits to its place.
        """
        boxes = _showing(self._pieces, place.card)
        if sum(one.card == place.card for one in self._draft.card_places) == 1:
            return boxes
        for other in self._variants(place):
            unchanged = _showing(self._drawn(other.hand), place.card)
            return [box for box in boxes if box not in unchanged]
        return []

    def _variants(self, place: CardPlace) -> Iterator[Draft]:
        """The draft with another card there, that leaves every entry standing."""
        suits = (Card(place.card.rank, suit) for suit in ("", *SUITS))
        for card in (*suits, *map(Card, RANKS)):
            with suppress(Refusal):
                other = self._draft.with_cards({place: card})
                if card != place.card and other.left_out == self._draft.left_out:
                    yield other

    def of_wager(self, words: tuple[str, ...]) -> list[Box]:
        """The chips of the entry that has these words before its amount."""
        names = (" ".join(words), *words[1:2])
        return [piece.box for piece in self._pieces if piece.stands_for in names]


def _showing(pieces: list[Piece], card: Card) -> list[Box]:
    return [one.box for one in pieces if isinstance(one, CardPiece) and one.card == card]
