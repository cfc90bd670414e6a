"""Reading the cards in a picture. A reading is right, or says that it is unsure."""

from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from dealer_console.camera.corner import CORNER_HEIGHT, CORNER_WIDTH, CornerNetwork, CornerOdds
from dealer_console.camera.deck import TaughtDeck
from dealer_console.camera.outlines import (
    Outline,
    edge_contrast,
    find_outlines,
    overlap,
    sharpness,
    straightened,
)
from dealer_console.engine.cards import RANKS, SUITS, Card

_EACH_CORNER, _BOTH_CORNERS = 0.5, 0.995
"""A rank or a suit is sure when each corner gives it this chance, and the two together that."""

RANK_SHARPNESS, SUIT_SHARPNESS = 0.12, 0.2
"""The least `sharpness` at which the corners are believed. A soft club looks like a spade."""

_A_CARD = 0.5
_SAME_CARD = 0.7
"""Outlines that overlap by more than this are of one card."""

_ALIKE, _CLEAR_OF_NEXT = 0.06, 1.5
"""A taught card is recognised within this distance, if the next is so many times as far."""

_AGREED = 0.9
"""Of the outlines whose corners agree this well, the one that best fits the edges is taken."""


class CardReading(NamedTuple):
    """A card that lies face up. `rank` is None, and `suit` is "", where they are not sure."""

    rank: int | None
    suit: str
    outline: Outline
    face: MatLike
    """Its straightened picture."""

    @property
    def card(self) -> Card | None:
        """The card, if both its rank and its suit are sure."""
        return Card(self.rank, self.suit) if self.rank and self.suit else None


def _together(top: MatLike, bottom: MatLike) -> MatLike:
    """The chances from two corners as one. What they lack is that of no card."""
    both = np.asarray(top * bottom)
    return np.asarray(both / (both.sum() + (1 - top.sum()) * (1 - bottom.sum()) + 1e-12))


def _sure(top: MatLike, bottom: MatLike) -> int | None:
    chances = _together(top, bottom)
    best = int(chances.argmax())
    agreed = min(top[best], bottom[best]) >= _EACH_CORNER and chances[best] >= _BOTH_CORNERS
    return best if agreed else None


def _is_apart(outline: Outline, found: list[CardReading]) -> bool:
    return all(overlap(outline, one.outline) < _SAME_CARD for one in found)


class CardReader:
    """Finds and reads cards by their two corners, and by a taught deck if it has one.

    Only one thread may use it at a time.
    """

    def __init__(self, deck: TaughtDeck | None = None) -> None:
        self.deck = deck
        self._network = CornerNetwork()

    def read(self, picture: MatLike) -> list[CardReading]:
        """The cards that lie face up and whole in a BGR picture, from left to right."""
        whole, guesses = find_outlines(picture)
        found = self._read_outlines(picture, whole)
        guesses = [one for one in guesses if _is_apart(one, found)]
        found += [one for one in self._read_outlines(picture, guesses) if one.rank]
        return sorted(found, key=lambda one: float(one.outline[:, 0].mean()))

    def _read_outlines(self, picture: MatLike, outlines: list[Outline]) -> list[CardReading]:
        """Each card once, by the best of its outlines."""
        faces = [straightened(picture, outline) for outline in outlines]
        corners = [
            end[:CORNER_HEIGHT, :CORNER_WIDTH]
            for face in faces
            for end in (face, cv2.rotate(face, cv2.ROTATE_180))
        ]
        odds = self._network.read(corners) if corners else []
        ends = list(zip(odds[::2], odds[1::2], strict=True))
        merits = [
            (min(float(top.ranks @ bottom.ranks), _AGREED), edge_contrast(picture, outline))
            for (top, bottom), outline in zip(ends, outlines, strict=True)
        ]
        found: list[CardReading] = []
        for index in sorted(range(len(merits)), key=merits.__getitem__, reverse=True):
            (top, bottom), outline = ends[index], outlines[index]
            indexed = max(top.ranks.sum(), bottom.ranks.sum()) >= _A_CARD
            if indexed and _is_apart(outline, found):
                face = faces[index]
                found.append(CardReading(*self._named(face, top, bottom), outline, face))
        return found

    def _named(self, face: MatLike, top: CornerOdds, bottom: CornerOdds) -> tuple[int | None, str]:
        """The rank and the suit, each only if it is sure."""
        sharp = sharpness(face)
        if sharp < RANK_SHARPNESS:
            return None, ""
        by_rank, by_suit = _sure(top.ranks, bottom.ranks), _sure(top.suits, bottom.suits)
        rank = None if by_rank is None else RANKS[by_rank]
        suit = SUITS[by_suit] if rank and by_suit is not None and sharp >= SUIT_SHARPNESS else ""
        ranks, suits = _together(top.ranks, bottom.ranks), _together(top.suits, bottom.suits)
        likeliest = Card(RANKS[int(ranks.argmax())], SUITS[int(suits.argmax())])
        if self.deck is None:
            return rank, suit
        card, distance, next_distance = self.deck.likeness(face, also=likeliest)
        if distance > _ALIKE or likeliest not in self.deck.faces:
            return rank, suit
        clear = next_distance >= _CLEAR_OF_NEXT * distance
        if card == likeliest and (clear or suit):
            return card
        return (rank if card.rank == rank else None), ""
