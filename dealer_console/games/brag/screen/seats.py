"""The seats of the Brag felt, in a hand and between hands."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.seating import BragSeating
from dealer_console.games.brag.rules.seats import CARDS, SEATS, blind_seats
from dealer_console.games.brag.rules.stakes import read_stakes
from dealer_console.text import local
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.cards import CardFace, card_places, card_row
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PALE,
    SHADE,
    Box,
    FeltText,
    Halo,
    Piece,
    Plate,
    PrintedSpot,
    Tag,
    Wager,
    player_name,
    typed_tag,
)
from dealer_console.ui.felt.view import TableView, Typing

_CORNERS = {1: (26, 265), 2: (26, 24), 3: (266, 24), 4: (506, 24), 5: (746, 24), 6: (746, 265)}
_BLUE, _CRIMSON = "#1d4f91", "#7d1a17"


def frame_of(seat: int) -> Box:
    return Box(*_CORNERS[seat], 228, 150)


def _part(seat: int, x: float, y: float, width: float, height: float) -> Box:
    left, top = _CORNERS[seat]
    return Box(left + x, top + y, width, height)


def _cards(seat: int) -> Box:
    return _part(seat, 8, 40, 154, 68)


def _front(seat: int, height: float) -> Box:
    """The cloth in front of a seat."""
    return _part(seat, 14, 154, 200, height)


def between_hands(view: TableView) -> Iterator[Piece]:
    for seat in range(1, SEATS + 1):
        yield from _idle(view, seat)
    if deal := _seating(view).next_deal(read_stakes(view.terms.rules)):
        yield from _markers(deal.button, deal.seats)


def in_hand(view: TableView, hand: BragHand) -> Iterator[Piece]:
    for seat in range(1, SEATS + 1):
        if seat in hand.betting.seats:
            yield from _playing(view, hand, seat)
        else:
            yield from _idle(view, seat)
    if hand.button:
        yield from _markers(hand.button, hand.betting.seats)
    if hand.turn:
        yield Halo(frame_of(hand.turn), 16)
    elif not (view.concealed or view.typing.spot):
        to_show = [seat for seat in hand.live if ("show", str(seat)) in view.options]
        yield from (Halo(frame_of(seat), 16) for seat in to_show[:1])
    if hand.turn and not view.concealed:
        yield Tag(_front(hand.turn, 48), _asked(hand, hand.turn), 26, GOLD, DARK, 10)


def being_keyed(typing: Typing) -> Iterator[Piece]:
    if not typing.spot:
        return
    what, number = typing.spot.split()
    seat = int(number)
    yield Halo(frame_of(seat), 16)
    if what == "amount":
        yield typed_tag(_front(seat, 52), typing.text)
    elif what == "show":
        yield from map(CardFace, card_places(_cards(seat), CARDS), typing.cards)


def _seating(view: TableView) -> BragSeating:
    assert isinstance(view.seating, BragSeating)
    return view.seating


def _markers(button: int, seats: Collection[int]) -> Iterator[Piece]:
    small, big = blind_seats(button, seats)
    # Heads-up, the button has the small blind too.
    yield Tag(_part(button, 156 if button == small else 190, 6, 30, 30), tr("D"), 18, IVORY, DARK)
    yield Tag(_part(small, 190, 6, 30, 30), tr("SB"), 13, "#b9d4f5", DARK)
    yield Tag(_part(big, 190, 6, 30, 30), tr("BB"), 13, GOLD, DARK)


def _name_and_stack(view: TableView, seat: int, stack: int, ink: str) -> Iterator[Piece]:
    yield player_name(_part(seat, 42, 6, 112, 30), view.name_at(seat), ink)
    yield FeltText(
        _part(seat, 12, 113, 108, 32), local.money(stack), 25, ink, bold=True, side="left"
    )


def _status(seat: int, word: str, fill: str = SHADE, ink: str = PALE) -> Tag:
    return Tag(_part(seat, 124, 116, 96, 26), word, 15, fill, ink)


def _idle(view: TableView, seat: int) -> Iterator[Piece]:
    player = _seating(view).players.get(seat)
    middle = _part(seat, 12, 44, 204, 62)
    if player is None:
        yield FeltText(middle, tr("Empty"), 17, "#7fb397")
        return
    yield from _name_and_stack(view, seat, player.stack, PALE if player.away else IVORY)
    stakes = read_stakes(view.terms.rules)
    deal = _seating(view).next_deal(stakes)
    if player.away:
        yield FeltText(middle, tr("Sitting out"), 18, PALE, wrap=True)
    elif player.stack < stakes.chip:
        yield FeltText(middle, tr("Out of chips"), 18, GOLD, wrap=True)
    elif view.in_play or (deal and seat not in deal.seats):
        yield FeltText(middle, tr("Waits for the big blind"), 18, PALE, wrap=True)
    else:
        yield from (PrintedSpot(place, radius=5) for place in card_places(_cards(seat), CARDS))


def _playing(view: TableView, hand: BragHand, seat: int) -> Iterator[Piece]:
    state, live, showdown = hand.betting.seats[seat], seat in hand.live, hand.showdown
    stack = _seating(view).stack_after(hand, seat) if view.result else state.stack
    yield from _name_and_stack(view, seat, stack, IVORY if live else PALE)
    if live:
        yield from card_row(_cards(seat), showdown.cards_of(seat) or (None,) * CARDS)
    if state.paid:
        yield Wager.of(_part(seat, 162, 43, 64, 64), state.paid, view.chips, str(seat))

    if seat in hand.dead:
        yield _status(seat, tr("Dead hand"))
    elif not live:
        yield _status(seat, tr("Mucked") if seat in showdown.mucked else tr("Folded"))
    elif not state.stack and not view.result:
        yield _status(seat, tr("All in"), _CRIMSON, IVORY)
    elif hand.stage is not Stage.SHOWDOWN:
        seen = seat in hand.looked
        yield _status(seat, tr("Seen")) if seen else _status(seat, tr("Blind"), _BLUE, IVORY)

    if not view.concealed:
        yield from _outcome(view, hand, seat)


def _outcome(view: TableView, hand: BragHand, seat: int) -> Iterator[Piece]:
    showdown = hand.showdown
    name = say(showdown.shown[seat].name) if seat in showdown.shown else ""
    if won := showdown.won_by(seat):
        plate = Plate.of(_front(seat, 84), won, view.chips, name or tr("Wins"))
        # A whole pot is pushed as it lies, and only a share has to be cut.
        shared = any(seat in award.shares and len(award.shares) > 1 for award in showdown.awards)
        yield plate if shared else replace(plate, chips=())
    elif name:
        yield FeltText(_front(seat, 30), name, 20, bold=True)
    elif seat in hand.live and seat in hand.drawn and hand.turn != seat and not hand.settlement:
        yield FeltText(_front(seat, 24), tr("Drew {count}", count=hand.drawn[seat]), 16, PALE)


def _asked(hand: BragHand, seat: int) -> str:
    if hand.stage is Stage.DRAW:
        return tr("To draw")
    price = hand.betting.to_call(seat, seat not in hand.looked)
    return tr("{amount:chips} to call", amount=price) if price else tr("May check")
