"""The seven seats of the Set i mig felt, each with its bet and its hand or split hands."""

from collections.abc import Iterator

from dealer_console.engine.settlement import BANK
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.piles import Pile, PlayerHand
from dealer_console.games.set_i_mig.screen.faces import laid_out
from dealer_console.text import local
from dealer_console.text.say import name_of, tr
from dealer_console.ui.felt.dead import dead_tag
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PALE,
    PLATES,
    WIDTH,
    Box,
    FeltText,
    Piece,
    PrintedSpot,
    Tag,
    Wager,
    plate_kind,
    player_name,
    typed_tag,
)
from dealer_console.ui.felt.plates import plates
from dealer_console.ui.felt.view import TableView

_HEAD, _BODY = 38, 192


def frame_of(seat: int) -> Box:
    offset = seat - (SEATS + 1) / 2
    return Box(WIDTH / 2 + offset * 137 - 66, 20 + 2.5 * offset**2, 132, _HEAD + _BODY + 4)


def _below(frame: Box, height: float) -> Box:
    return Box(frame.x, frame.y + frame.height + 5, frame.width, height)


def total_tag(box: Box, pile: Pile) -> Tag:
    """The known total: `5½+?` while a card is down, and marked when it is 7½ or over."""
    text, size = points(pile.total), round(box.height * 0.72)
    if pile.has_down:
        return Tag(box, f"{text}+?" if pile.total else "?", size, radius=7)
    if pile.over:
        return Tag(box, f"⊘ {text}", size, *PLATES["take"], radius=7)
    if pile.total == SET_I_MIG:
        return Tag(box, f"{text} ★", size, GOLD, DARK, 7)
    return Tag(box, text, size, radius=7)


def seat_pieces(view: TableView, hand: SetIMigHand, seat: int) -> Iterator[Piece]:
    frame, table = frame_of(seat), hand.table
    if name := view.name_at(seat):
        yield player_name(Box(frame.x + 39, frame.y + 5, 89, 30), name)
    own = [index for index, held in enumerate(table.hands) if held.seat == seat]
    if hand.banker == str(seat):
        button = Box.around(frame.x + frame.width / 2, frame.y + 124, 104)
        yield Tag(button, name_of("party", BANK).upper(), 22, GOLD, DARK)
    elif len(own) > 1:
        yield from _split_hands(view, hand, frame, own)
    else:
        yield from _one_hand(view, hand, frame, table.hands[own[0]] if own else None)
    if seat in hand.wagers.dead:
        yield dead_tag(frame)
    if view.typing.spot == f"amount {seat}":
        yield typed_tag(_below(frame, 52), view.typing.text)
    elif own and hand.settlement and view.result:
        nets = (view.result.payouts[index].net for index in own if view.result.payouts)
        yield from plates(_below(frame, 106), nets, view.chips)


def _one_hand(
    view: TableView, hand: SetIMigHand, frame: Box, held: PlayerHand | None
) -> Iterator[Piece]:
    x, y = frame.x, frame.y + _HEAD
    if held is None or not hand.wagers.closed:
        spot = Box.around(x + frame.width / 2, y + 86, 96)
        yield PrintedSpot(spot, "" if hand.wagers.closed else tr("Bet"))
        if held:
            yield Wager.of(spot, held.bet, view.chips, str(held.seat))
        if held and held is hand.table.current:
            yield FeltText(Box(x + 6, y + 146, 120, 38), tr("Plays first"), 15, PALE, wrap=True)
        return
    yield Wager.of(Box(x + 1, y, 66, 66), held.bet, view.chips, str(held.seat))
    if not view.concealed:
        yield total_tag(Box(x + 68, y + 15, 58, 36), held)
    yield from laid_out(view.terms, Box(x + 6, y + 70, 120, _BODY - 74), held.cards)


def _split_hands(view: TableView, hand: SetIMigHand, frame: Box, own: list[int]) -> Iterator[Piece]:
    """A band for each hand: its bet (or, once settled, its result), its total and its cards."""
    step = _BODY / len(own)
    for place, index in enumerate(own):
        held = hand.table.hands[index]
        band = Box(frame.x + 4, frame.y + _HEAD + place * step, frame.width - 8, step - 2)
        current = index == hand.table.focus
        yield PrintedSpot(band, radius=7, fill="#59f3d58a" if current else "#33000000", line="")
        cards, total, money = _parts(band)
        yield from laid_out(view.terms, cards, held.cards)
        if not view.concealed:
            yield total_tag(total, held)
        text, colours = local.chips(held.bet), (IVORY, DARK)
        if hand.settlement and view.result:
            net = view.result.payouts[index].net
            text = f"{'+' if net > 0 else ''}{local.chips(net)}"
            colours = PLATES[plate_kind(net)]
        yield Tag(money, text, round(money.height * 0.72), *colours, stands_for=str(held.seat))
        if current:
            yield PrintedSpot(band, radius=7, line=GOLD)


def _parts(band: Box) -> tuple[Box, Box, Box]:
    """The places of the cards, the total and the bet, as the band's height allows."""
    x, y, width, height = band.x + 2, band.y + 2, band.width - 4, band.height - 4
    if height >= 80:
        return Box(x, y + 29, width, height - 29), Box(x + 62, y, 58, 26), Box(x, y, 58, 26)
    if height >= 32:
        half = (height - 2) / 2
        return Box(x, y, 68, height), Box(x + 70, y, 50, half), Box(x + 70, y + half + 2, 50, half)
    y, height = band.y, band.height
    return Box(x, y, 46, height), Box(x + 48, y, 38, height), Box(x + 87, y, 33, height)
