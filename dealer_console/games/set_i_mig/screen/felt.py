"""The Set i mig felt as the dealer sees it: the seats beyond, and the bank's cards in front."""

from collections.abc import Iterator

from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.set_i_mig.rules.calls import hand_name
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand
from dealer_console.games.set_i_mig.rules.piles import Pile
from dealer_console.games.set_i_mig.rules.seating import holds_the_bank
from dealer_console.games.set_i_mig.rules.table import CardPlay
from dealer_console.games.set_i_mig.screen.faces import laid_out
from dealer_console.games.set_i_mig.screen.seats import frame_of, seat_pieces, total_tag
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.felt.pieces import (
    DARK,
    FAINT,
    GOLD,
    PALE,
    WELL,
    Baize,
    Box,
    FeltText,
    Halo,
    Piece,
    PrintedSpot,
    Tag,
    seat_place,
    typed_tag,
)
from dealer_console.ui.felt.view import TableView

_BANK = Box(296, 384, 408, 116)
_CLOSE_UP = Box(296, 272, 408, 104)
_STAKE = Box.around(500, 442, 300, 60)
_LEFT, _RIGHT, _SIDE = 46, 718, 236


def _hand(view: TableView) -> SetIMigHand:
    hand = view.hand_to_draw()
    assert isinstance(hand, SetIMigHand)
    return hand


def cloth(view: TableView) -> Iterator[Piece]:
    yield Baize(radius=56)
    for seat in range(1, SEATS + 1):
        yield from seat_place(frame_of(seat), seat, 14)
    yield PrintedSpot(_BANK, radius=14, fill=WELL)
    yield FeltText(
        Box(_RIGHT, 394, _SIDE, 36), name_of("game", "set-i-mig").upper(), 28, GOLD, True
    )
    lines = [tr("7½ is paid double"), tr("A tie goes to the bank")]
    if _hand(view).bank_doubles:
        lines.append(say(phrase("house-rule-bank-doubles")))
    for index, line in enumerate(lines):
        yield FeltText(Box(_RIGHT, 432 + 20 * index, _SIDE, 20), line, 14, PALE)


def pieces(view: TableView) -> Iterator[Piece]:
    hand = _hand(view)
    for seat in range(1, SEATS + 1):
        yield from seat_pieces(view, hand, seat)
    yield from _banker(view, hand)
    yield from _bank(view, hand)
    yield from _turn(view, hand)


def _banker(view: TableView, hand: SetIMigHand) -> Iterator[Piece]:
    """Who banks, and what the bank stands to lose or has just won or lost."""
    if not hand.banker:
        return
    place, following = Box(_LEFT, 398, _SIDE, 28), view.seating.banker or HOUSE
    if hand.settlement and view.result and following != hand.banker:
        name = party_name(view.game, following)
        yield Tag(place, tr("Next bank: {banker}", banker=name), 17, GOLD, DARK, 7)
    else:
        yield FeltText(place, say(holds_the_bank(hand.banker)), 17, GOLD, True)
    if not hand.settlement and not view.concealed:
        caption, figure = tr("The bank can lose at most"), hand.exposure
    elif view.result:
        net = view.result.net.get(HOUSE if view.result.house_banked else BANK, 0)
        gained = tr("The bank wins") if net else tr("The bank breaks even")
        caption, figure = tr("The bank loses") if net < 0 else gained, abs(net)
    else:
        return
    yield FeltText(Box(_LEFT, 430, _SIDE, 20), caption, 14, PALE)
    yield FeltText(Box(_LEFT, 450, _SIDE, 44), local.chips(figure), 36, bold=True)


def _large(view: TableView, box: Box, name: str, pile: Pile) -> Iterator[Piece]:
    x, y, width, height = box
    yield FeltText(Box(x + 10, y + 8, 128, 30), name, 19, GOLD, True)
    if not view.concealed:
        yield total_tag(Box(x + 10, y + 44, 128, height - 54), pile)
    yield from laid_out(view.terms, Box(x + 146, y + 9, width - 156, height - 18), pile.cards)


def _close_up(view: TableView, table: CardPlay) -> Iterator[Piece]:
    """The hand that the next card is for, large, since a seat may be crowded with splits."""
    if table.focus is None:
        return
    held = table.hands[table.focus]
    if view.typing.spot not in ("", f"show {held.seat}"):
        return
    yield PrintedSpot(_CLOSE_UP, radius=14, fill=WELL, line=FAINT)
    yield from _large(view, _CLOSE_UP, say(hand_name(table, table.focus)), held)
    if held.riding != held.bet:
        waiting = tr("A raise of {amount:chips} waits for the next card", amount=held.waiting)
        yield FeltText(Box(_RIGHT, 296, _SIDE, 64), waiting, 18, GOLD, True, wrap=True)


def _bank(view: TableView, hand: SetIMigHand) -> Iterator[Piece]:
    if view.typing.spot == "stake":
        yield typed_tag(_STAKE, view.typing.text)
    elif hand.wagers.closed:
        yield from _large(view, _BANK, name_of("party", BANK).upper(), hand.table.bank)
        yield from _close_up(view, hand.table)
    elif hand.stake:
        yield Tag(_STAKE, tr("Stake: {amount:chips}", amount=hand.stake), 32, GOLD, DARK, 10)
    else:
        yield FeltText(_STAKE, name_of("party", BANK).upper(), 26, PALE, True)


def _turn(view: TableView, hand: SetIMigHand) -> Iterator[Piece]:
    """A ring around whoever the next key is for."""
    table, chosen = hand.table, view.typing.spot.partition(" ")[2]
    if chosen.isdigit():
        yield Halo(frame_of(int(chosen)))
    elif hand.wagers.closed and not hand.settlement:
        yield Halo(_BANK if table.focus is None else frame_of(table.hands[table.focus].seat))
