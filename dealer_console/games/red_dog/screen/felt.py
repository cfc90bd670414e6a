"""The Red Dog felt as the dealer sees it: the boxes beyond, then the cards and the pay table."""

from collections.abc import Iterator

from dealer_console.engine.phrase import phrase
from dealer_console.games.red_dog.rules.hand import BOXES, RedDogHand
from dealer_console.games.red_dog.rules.pay_table import PRIAL_ODDS, SPREADS, odds_for
from dealer_console.text.say import name_of, say, tr, trc
from dealer_console.text.terms import stakes
from dealer_console.ui.felt.cards import CardFace, card_places
from dealer_console.ui.felt.dead import dead_tag
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    PALE,
    WELL,
    WIDTH,
    Baize,
    Box,
    FeltText,
    Halo,
    Piece,
    Plate,
    PrintedSpot,
    Tag,
    Wager,
    player_name,
    seat_place,
    typed_tag,
)
from dealer_console.ui.felt.view import TableView

_FIRST, _THIRD, _SECOND = card_places(Box.around(WIDTH / 2, 360, 400, 130), 3)
_CELL = 66


def _centre(box: int) -> tuple[float, float]:
    """The boxes lie on an arc, and each is drawn from the top of its own column."""
    offset = box - (BOXES + 1) / 2
    return WIDTH / 2 + offset * 158, 22 + 5.5 * offset**2


def _frame(box: int) -> Box:
    x, top = _centre(box)
    return Box(x - 75, top, 150, 130)


def _spot(word: str, box: int) -> Box:
    x, top = _centre(box)
    return Box.around(x - 31, top + 82, 78) if word == "bet" else Box.around(x + 41, top + 90, 60)


def _cell(spread: int | None) -> Box:
    """A spread's place on the pay table. A pair's is after the last."""
    left = (WIDTH - _CELL * (len(SPREADS) + 2)) / 2
    if spread is None:
        return Box(left + _CELL * len(SPREADS) + 2, 438, 2 * _CELL - 4, 56)
    return Box(left + _CELL * (spread - 1) + 2, 438, _CELL - 4, 56)


def _pay_line(spread: int | None, ink: str, odds_ink: str) -> Iterator[Piece]:
    x, y, width, _ = _cell(spread)
    name = tr("Three of a kind") if spread is None else str(spread)
    odds = say(phrase("red-dog-odds", odds=PRIAL_ODDS if spread is None else odds_for(spread)))
    yield FeltText(Box(x + 4, y + 4, width - 8, 28), name, 22, ink, bold=True)
    yield FeltText(Box(x + 3, y + 32, width - 6, 20), odds, 14, odds_ink)


def cloth(view: TableView) -> Iterator[Piece]:
    yield Baize()
    for box in range(1, BOXES + 1):
        yield from seat_place(_frame(box), box)
        yield PrintedSpot(_spot("bet", box), tr("Bet"))
        yield PrintedSpot(_spot("raise", box), trc("noun", "Raise"), size=12)
    for place in (_FIRST, _THIRD, _SECOND):
        yield PrintedSpot(place, radius=10)
    yield FeltText(Box(60, 338, 260, 44), name_of("game", "red-dog").upper(), 34, GOLD, bold=True)
    yield FeltText(Box(60, 382, 260, 22), tr("Aces are high"), 15, PALE)
    yield FeltText(Box(680, 338, 260, 44), stakes(view.game, view.terms.rules), 28, GOLD, bold=True)
    for spread in (*SPREADS, None):
        yield PrintedSpot(_cell(spread), radius=8, fill=WELL)
        yield from _pay_line(spread, GOLD, PALE)


def pieces(view: TableView) -> Iterator[Piece]:
    hand = view.hand_to_draw()
    assert isinstance(hand, RedDogHand)
    for box in range(1, BOXES + 1):
        yield from _box(view, hand, box)
    yield from map(CardFace, (_FIRST, _SECOND, _THIRD), hand.cards)
    if len(hand.cards) > 1 and hand.spread != 0 and not view.concealed:
        yield Tag(_cell(hand.spread), "", fill=GOLD, radius=8)
        yield from _pay_line(hand.spread, DARK, DARK)
    for payout in view.result.payouts if view.result and hand.settlement else ():
        frame = _frame(int(payout.party))
        yield Plate.of(Box(frame.x, frame.y + 135, frame.width, 114), payout.net, view.chips)


def _box(view: TableView, hand: RedDogHand, box: int) -> Iterator[Piece]:
    frame = _frame(box)
    if name := view.name_at(box):
        yield player_name(Box(frame.x + 42, frame.y + 6, 102, 30), name)
    if box in hand.wagers.dead:
        yield dead_tag(frame._replace(y=frame.y + 18))
    for word, amounts in (("bet", hand.wagers.bets), ("raise", hand.raises)):
        if amounts.get(box):
            yield Wager.of(_spot(word, box), amounts[box], view.chips, f"{word} {box}")
        if view.typing.spot == f"{word} {box}":
            yield Halo(frame, 16)
            yield typed_tag(Box(frame.x, frame.y + 135, frame.width, 52), view.typing.text)
