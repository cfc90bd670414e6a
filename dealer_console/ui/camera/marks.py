"""The frame on the felt around the place that a card key applies to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtGui import QPainter

from dealer_console.camera.plan import CameraPlace
from dealer_console.engine.cards import packs
from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.cards import CardPiece
from dealer_console.ui.felt.pieces import DARK, Box, Piece, Tag, outline
from dealer_console.ui.felt.view import TableView, Typing

_SKY = "#6cc4ff"


@dataclass(frozen=True)
class _Frame(Piece):
    """Heavier than a game's own ring, which may lie beside it where the next card is due."""

    def paint(self, painter: QPainter) -> None:
        outline(painter, self.box.rect.adjusted(3, 3, -3, -3), 12, "", _SKY, 8)


def _face_up(view: TableView, hand: Hand) -> set[Box]:
    pieces = screen_for(view.game).pieces(replace(view, hand=hand, typing=Typing()))
    return {one.box for one in pieces if isinstance(one, CardPiece) and one.card}


def _with_any_cards(hand: Hand, place: CameraPlace) -> Hand:
    unseen = [card for card in packs(1) if card not in hand.cards][::5]
    for first in range(len(unseen) - place.cards):
        with suppress(Refusal):
            return enter(hand, split_entry(place.entry_of(unseen[first : first + place.cards])))
    return hand


def place_marks(
    view: TableView, place: CameraPlace, before: Hand, after: Hand | None
) -> Iterator[Piece]:
    """The place is where the felt draws cards `after` their entry that it did not `before`.

    So no game has to say where that is. With no hand after, its cards are asked for.
    """
    drawn = _face_up(view, after or _with_any_cards(before, place)) - _face_up(view, before)
    if not drawn:
        return
    left, top = min(one.x for one in drawn), min(one.y for one in drawn)
    width = max(one.x + one.width for one in drawn) - left
    height = max(one.y + one.height for one in drawn) - top
    yield _Frame(Box(left - 6, top - 6, width + 12, height + 12))
    if after:
        yield Tag(Box.around(left + width - 4, top + 4, 36), "◉", 24, _SKY, DARK)
    else:
        yield Tag(Box.around(left + width / 2, top + height / 2, 56), "?", 40, _SKY, DARK)
