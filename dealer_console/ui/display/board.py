"""All that the players may see of a table. Nothing else reaches their display."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand, Scene, Terms
from dealer_console.engine.games import game_part
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import replay
from dealer_console.service.dealing import DealerState
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.cards import CardFace
from dealer_console.ui.felt.pieces import Box, Piece, PlateKind


class Board(NamedTuple):
    """All that the players' display may show of a table.

    `recent` are settled hands by number, newest first. A voided one has no scene.
    """

    game: str
    terms: Terms
    hand: Hand | None
    call: str
    recent: tuple[tuple[int, Scene | None], ...]
    practice: bool
    coming: Hand | None = None
    """The next hand as it would open, while none is on the table."""
    score: tuple[Scene, ...] = ()
    """The settled hands of this shoe, oldest first, if the game keeps its score."""

    @classmethod
    def of(cls, now: DealerState, *, practice: bool) -> Self:
        table, hand = now.table, now.on_felt
        if table.shift_id is None:
            hand, call = None, tr("This table is closed")
        elif hand:
            call = say(hand.describe().call)
        elif (
            table.counting or not table.dealer_id or not allowed(table.seating.opening, table.terms)
        ):
            call = tr("Play will begin shortly")
        else:
            call = tr("Ready for the next hand")
        recent = tuple((one.number, one.scene) for one in now.recent)
        coming = None
        if hand is None and table.shift_id and allowed(table.seating.opening, table.terms):
            coming = replay(table.game, table.terms.rules, table.seating.opening(table.terms))
        score = tuple(scene for _, scene in now.score)
        return cls(table.game, table.terms, hand, call, recent, practice, coming, score)


class Held(NamedTuple):
    """Cards that lie together, and a line under them. None is a card face down."""

    label: str
    cards: tuple[Card | None, ...]
    note: str = ""
    verdict: PlateKind | None = None


class PayLine(NamedTuple):
    """A line of the display's pay table.

    It is `lit` while it applies to the hand on the table.
    """

    what: str
    pays: str
    lit: bool = False


class Layout(NamedTuple):
    """A game's part of the display."""

    pay_table: Callable[[Board], Iterable[PayLine]]
    held: Callable[[Any], Iterable[Held]]
    """Of a hand whose cards are out."""
    in_brief: Callable[[Board, Scene, Box], Iterable[Piece]] = lambda *_: ()
    """A recent hand, in a small place."""
    face: Callable[[Terms, Box, Card | None], Piece] = lambda _, place, card: CardFace(place, card)
    """A card, as the table's pack shows it."""
    score: Callable[[Board, Box], Iterable[Piece]] | None = None
    """The shoe's score, which takes the place of the recent hands."""


def layout_for(game: str) -> Layout:
    layout: Layout = game_part(game, "display").LAYOUT
    return layout
