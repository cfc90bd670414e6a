"""The punto banco felt as the dealer sees it: the seats beyond, then the two hands."""

from collections.abc import Iterator

from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.pay_table import PAIR_ODDS
from dealer_console.games.punto_banco.rules.spots import BANCO, HANDS, PUNTO, TIE, spot_name
from dealer_console.games.punto_banco.screen.bettors import bettors, printed
from dealer_console.games.punto_banco.screen.pays import COLOURS, banco_terms
from dealer_console.text.say import say, tr
from dealer_console.text.terms import stakes, to_one
from dealer_console.ui.felt.cards import CardFace, card_places
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PALE,
    SHADE,
    WELL,
    Baize,
    Box,
    FeltText,
    Halo,
    Piece,
    PrintedSpot,
    Tag,
)
from dealer_console.ui.felt.view import TableView

_FRAMES = {PUNTO: Box(30, 376, 372, 124), BANCO: Box(598, 376, 372, 124)}
_MIDDLE = Box(408, 378, 184, 34)


def _places(hand: str) -> list[Box]:
    x, y, _, height = _FRAMES[hand]
    return card_places(Box(x + (8 if hand == PUNTO else 118), y + 8, 246, height - 16), 3)


def _beside(hand: str, down: float, height: float) -> Box:
    """On the side of a hand's cards that is nearer the other hand."""
    x, y, width, _ = _FRAMES[hand]
    return Box(x + (width - 110 if hand == PUNTO else 8), y + down, 102, height)


def cloth(view: TableView) -> Iterator[Piece]:
    yield Baize(radius=44)
    yield from printed()
    for hand, frame in _FRAMES.items():
        key = f"hand:{hand}" if view.concealed else ""
        yield PrintedSpot(frame, radius=14, fill=WELL, line=COLOURS[hand], key=key)
        yield from (PrintedSpot(place, radius=8) for place in _places(hand))
        yield Tag(_beside(hand, 8, 30), say(spot_name(hand)).upper(), 19, COLOURS[hand], IVORY, 8)
    pays = PuntoBancoHand.under(view.terms.rules).pays
    yield FeltText(_MIDDLE, stakes(view.game, view.terms.rules), 26, GOLD, bold=True)
    lines = (
        f"{say(spot_name(BANCO))} {to_one(1)} {banco_terms(pays)}",
        f"{say(spot_name(TIE))} {to_one(pays.tie_odds)}",
        tr("Either pair") + f" {to_one(PAIR_ODDS)}",
    )
    for number, line in enumerate(lines):
        yield FeltText(_MIDDLE._replace(y=416 + 27 * number, height=26), line, 15, PALE)


def pieces(view: TableView) -> Iterator[Piece]:
    hand = view.hand_to_draw()
    assert isinstance(hand, PuntoBancoHand)
    yield from bettors(view, hand)
    coup = hand.coup
    for place in HANDS:
        cards = coup.cards_of(place)
        yield from map(CardFace, _places(place), cards)
        if view.concealed or not hand.cards:
            continue
        won = coup.due is None and coup.winner in (place, TIE)
        if len(cards) > 1:
            fill, ink = (GOLD, DARK) if won else (SHADE, IVORY)
            yield Tag(_beside(place, 44, 72), str(coup.total(place)), 56, fill, ink, 10)
        if coup.due == place and not hand.settlement:
            yield Halo(_places(place)[len(cards)], 8)
