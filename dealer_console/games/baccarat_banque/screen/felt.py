"""The Banque felt: the three hands in the middle, and the bank's money."""

from collections.abc import Iterator

from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.baccarat_banque.rules.payouts import result_of
from dealer_console.games.baccarat_banque.rules.places import (
    DEALING_ORDER,
    SEATS,
    SIDES,
    place_name,
)
from dealer_console.games.baccarat_banque.screen.bettors import bettors
from dealer_console.games.baccarat_banque.screen.oval import (
    STANDING,
    TABLE,
    ZONES,
    Oval,
    seat_frame,
)
from dealer_console.text import local
from dealer_console.text.say import say, tr, trc
from dealer_console.ui.felt.cards import CardFace, card_places
from dealer_console.ui.felt.pieces import (
    DARK,
    FAINT,
    GOLD,
    IVORY,
    PALE,
    PLATES,
    RED,
    SHADE,
    Baize,
    Box,
    FeltText,
    Halo,
    Piece,
    PrintedSpot,
    Tag,
    outcome,
    plate_kind,
    player_name,
    typed_tag,
)
from dealer_console.ui.felt.view import TableView

_BIDS_SHOWN = 5


def _places(hand: str) -> list[Box]:
    zone = ZONES[hand]
    return card_places(Box(zone.x + 6, zone.y + 42, zone.width - 12, 80), 3)


def _line(hand: str, number: int) -> Box:
    """One of the two lines under a hand's cards."""
    zone = ZONES[hand]
    return Box(zone.x + 8, zone.y + 127 + 27 * number, zone.width - 16, 25)


def cloth(view: TableView) -> Iterator[Piece]:
    yield Baize(TABLE, radius=215)
    for seat in range(1, SEATS + 1):
        yield PrintedSpot(seat_frame(seat), radius=14, line="#3f7d5d", key=f"seat:{seat}")
    order = (tr("Dealt first"), tr("Dealt second"), tr("Dealt last"))
    for hand, dealt in zip(DEALING_ORDER, order, strict=True):
        zone = ZONES[hand]
        yield PrintedSpot(zone, radius=14, fill="#30000000", key=f"hand:{hand}")
        name = say(place_name(hand)).upper()
        yield FeltText(
            Box(zone.x + 10, zone.y + 4, 120, 22), name, 19, GOLD, bold=True, side="left"
        )
        yield FeltText(Box(zone.x + 10, zone.y + 25, 120, 15), dealt, 11, PALE, side="left")
        yield from (PrintedSpot(place, radius=6, line=FAINT) for place in _places(hand))
    yield PrintedSpot(STANDING, radius=12, fill=SHADE, line="", key="who:standing")


def pieces(view: TableView) -> Iterator[Piece]:
    oval = Oval.of(view)
    yield from bettors(oval)
    wagers = oval.hand.stakes.wagers
    for hand in DEALING_ORDER if wagers.closed or wagers.cards_only else ():
        yield from _cards(oval, hand)
    for side in SIDES:
        yield from _side(oval, side)
    if wagers.cards_only:
        return
    auction = oval.seating.banker is None and not oval.hand.stakes.bank
    yield from _auction(oval) if auction else _bank(oval)


def _cards(oval: Oval, hand: str) -> Iterator[Piece]:
    coup, zone = oval.hand.coup, ZONES[hand]
    cards = coup.cards_of(hand)
    showing = oval.typed_for == ("show", hand)
    if showing:
        keyed = oval.view.typing.cards
        cards = (*keyed, *cards[len(keyed) :])
    yield from map(CardFace, _places(hand), cards)
    if oval.view.concealed:
        return
    if hand in coup.shown:
        total = Box(zone.x + zone.width - 52, zone.y + 4, 46, 34)
        yield Tag(total, str(coup.total(hand)), 28, IVORY, DARK, 8)
    if flag := coup.flags.get(hand):
        word = tr("Wrong draw") if flag == "wrong-draw" else tr("Missed natural")
        yield Tag(Box(zone.x + 6, zone.y + 25, 132, 24), f"⚑ {word}", 14, RED, radius=6)
    awaited = coup.turn or next(iter(coup.face_down), None)
    if showing or (hand == awaited and not oval.view.typing.spot):
        yield Halo(zone)


def _side(oval: Oval, side: str) -> Iterator[Piece]:
    coup, riding = oval.hand.coup, oval.hand.stakes.on(side)
    if not oval.hand.stakes.wagers.cards_only:
        yield from _figure(_line(side, 0), tr("On this side"), local.chips(riding))
    box = _line(side, 1)
    if oval.result:
        result = result_of(coup, side)
        yield Tag(box, outcome(result).upper(), 17, *PLATES[plate_kind(result)], 6)
    elif side in coup.thirds and not coup.thirds[side]:
        yield FeltText(box, trc("takes no card", "Stands"), 15, PALE)
    elif (duty := coup.duty(side)) and coup.turn and side not in coup.thirds:
        words = {"must-draw": tr("Must draw"), "may-draw": tr("May draw")}
        if not oval.view.concealed:
            yield Tag(box, words.get(duty) or tr("Must stand"), 16, GOLD, DARK, 6)


def _bank(oval: Oval) -> Iterator[Piece]:
    stakes, tenure, zone = oval.hand.stakes, oval.seating.tenure, ZONES[BANK]
    if oval.result:
        net = oval.result.net
        yield from _figure(
            _line(BANK, 0), local.signed(net.get(BANK, 0)), f"= {local.chips(oval.hand.bank_left)}"
        )
        if HOUSE in net:
            yield from _figure(_line(BANK, 1), tr("Commission"), local.chips(net[HOUSE]), GOLD)
        elif tenure is None:
            yield FeltText(_line(BANK, 1), tr("The banker is out"), 15, GOLD, bold=True)
        return
    bank = stakes.bank or (tenure.bank if tenure else 0)
    if stakes.wagers.closed:
        yield from _figure(_line(BANK, 0), tr("In the bank"), local.chips(bank))
    else:
        board = Box(zone.x + 4, zone.y + 41, zone.width - 8, 82)
        yield Tag(board, "", radius=8)
        name = oval.name_of(tenure.who) if tenure else ""
        place = Box(board.x + 6, board.y + 5, board.width - 12, 24)
        yield player_name(place, name, PALE, 16, "centre")
        amount = Box(board.x + 6, board.y + 30, board.width - 12, 46)
        yield FeltText(amount, local.chips(bank), 36, GOLD, bold=True)
        yield from _figure(_line(BANK, 0), tr("Cover"), local.chips(stakes.cover))
    yield from _figure(_line(BANK, 1), tr("Cover left"), local.chips(stakes.cover_left))
    if oval.view.typing.spot == "bank":
        yield Halo(zone)
        yield typed_tag(Box(zone.x + 8, zone.y + 127, zone.width - 16, 52), oval.view.typing.text)


def _auction(oval: Oval) -> Iterator[Piece]:
    zone = ZONES[BANK]
    board = Box(zone.x + 4, zone.y + 41, zone.width - 8, zone.height - 45)
    yield Tag(board, "", radius=10)
    if not oval.seating.bids:
        inner = Box(board.x + 10, board.y, board.width - 20, board.height)
        yield FeltText(inner, tr("Take bids or draw lots"), 19, GOLD, bold=True, wrap=True)
    for place, (who, bid) in enumerate(oval.seating.ranked_bids[:_BIDS_SHOWN]):
        box = Box(board.x + 8, board.y + 5 + 26 * place, board.width - 16, 25)
        yield from _figure(box, oval.name_of(who), local.chips(bid), IVORY if place else GOLD)


def _figure(box: Box, caption: str, figure: str, ink: str = IVORY) -> Iterator[Piece]:
    half = box.width / 2
    yield FeltText(Box(box.x, box.y, half, box.height), caption, 14, PALE, side="left")
    yield FeltText(Box(box.x + half, box.y, half, box.height), figure, 20, ink, True, "right")
