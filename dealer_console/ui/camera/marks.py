"""The frame on the felt around the place that a card key applies to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from dealer_console.camera.plan import CameraPlace
from dealer_console.engine.cards import packs
from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.cards import CardPiece
from dealer_console.ui.felt.pieces import DARK, GOLD, Box, Halo, Piece, Tag
from dealer_console.ui.felt.view import TableView, Typing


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
    yield Halo(Box(left - 5, top - 5, width + 10, height + 10), 12)
    if after:
        yield Tag(Box.around(left + width - 4, top + 4, 28), "◉", 18, GOLD, DARK)
    else:
        yield Tag(Box.around(left + width / 2, top + height / 2, 56), "?", 40, GOLD, DARK)
