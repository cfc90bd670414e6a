"""A box on the felt, from the top: its bets, its hands, and what to pay or take."""

from collections.abc import Iterator

from dealer_console.engine.phrase import phrase
from dealer_console.games.blackjack.rules.boxes import BOXES, BoxHand
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.payouts import INSURANCE, extra_payouts, hand_payouts
from dealer_console.games.blackjack.rules.stages import card_due_to
from dealer_console.games.blackjack.rules.stakes import SIDES, BoxSpot
from dealer_console.games.blackjack.screen.words import hand_words
from dealer_console.text import local
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.cards import CardFace, card_rows
from dealer_console.ui.felt.dead import dead_tag
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PLATES,
    SHADE,
    WIDTH,
    Box,
    Halo,
    Piece,
    Plate,
    PrintedSpot,
    Tag,
    Wager,
    plate_kind,
    player_name,
    seat_place,
    typed_tag,
)
from dealer_console.ui.felt.plates import plates
from dealer_console.ui.felt.view import TableView

_HANDS, _PLATES, _LINE = 138, 112, 25
_SIGNS = {"pay": "▲", "push": "=", "take": "▼"}


def _frame(box: int) -> Box:
    offset = box - (BOXES + 1) / 2
    return Box(WIDTH / 2 + offset * 138 - 67, 16 + offset**2, 134, 122)


def _spot(box: int, side: str, sides: int) -> Box:
    """The bet has the middle, unless the table has side bets."""
    x, y, width, _ = _frame(box)
    if side:
        return Box.around(x + width - 26, y + 56 + 42 * SIDES.index(side), 42)
    return Box.around(x + (44 if sides else width / 2), y + 79, 78)


def printed(box: int, blank: BlackjackHand) -> Iterator[Piece]:
    sides = blank.stakes.side_odds
    yield from seat_place(_frame(box), box, 14)
    yield PrintedSpot(_spot(box, "", len(sides)), tr("Bet"))
    yield from (PrintedSpot(_spot(box, side, len(sides)), side.upper()) for side in sides)


def box_pieces(view: TableView, hand: BlackjackHand, box: int) -> Iterator[Piece]:
    frame, stakes = _frame(box), hand.stakes
    if name := view.name_at(box):
        yield player_name(Box(frame.x + 40, frame.y + 4, frame.width - 44, 30), name)
    for (at, side), bet in stakes.wagers.bets.items():
        if at == box:
            entry = f"side {box} {side}" if side else f"bet {box}"
            yield Wager.of(_spot(box, side, len(stakes.side_odds)), bet, view.chips, entry)
    if BoxSpot(box) in stakes.wagers.dead:
        yield dead_tag(frame._replace(y=frame.y + 18))
    held = Box(frame.x, frame.y + frame.height + 3, frame.width, _HANDS)
    yield from _hands(view, hand, box, held)
    below = Box(frame.x, held.y + held.height + 3, frame.width, _PLATES)
    yield from _money(view, hand, box, below)
    verb, _, typed_for = view.typing.spot.partition(" ")
    if typed_for == str(box):
        yield Halo(frame, 14)
        if verb != "play":
            yield typed_tag((below if hand.cards else held)._replace(height=52), view.typing.text)


def _hands(view: TableView, hand: BlackjackHand, box: int, room: Box) -> Iterator[Piece]:
    cards = hand.round
    here = [(index, one) for index, one in enumerate(cards.hands) if one.box == box]
    active = cards.turn if hand.stage == "playing" else card_due_to(hand.stage, cards)
    shown = view.result and hand.settlement and len(here) > 1
    nets = [line.net for line in hand_payouts(box, hand.stakes.chip, cards)] if shown else []
    for number, (index, one) in enumerate(here):
        height = room.height / len(here)
        row = Box(room.x, room.y + number * height, room.width, height - 2)
        yield from _hand(view, one, row, nets[number] if nets else None)
        if index == active and not view.concealed:
            yield Halo(row, 8)


def _hand(view: TableView, hand: BoxHand, row: Box, net: int | None) -> Iterator[Piece]:
    """Its total lies under a whole box's cards, and beside those of a split hand."""
    x, y, width, height = row
    if hand.split:
        cards, total = Box(x + 3, y + 3, width - 48, height - 6), Box(x + width - 44, y, 44, height)
    else:
        cards = Box(x + 4, y + 4, width - 8, height - 46)
        total = Box(x + 4, y + height - 40, width - 8, 36)
    if hand.cards:
        yield from card_rows(cards, hand.cards, CardFace)
    words = [] if view.concealed or len(hand.cards) < 2 else [hand_words(hand)]
    if net is not None:
        words = [words[0] + _SIGNS[plate_kind(net)]]
    words += ["×2"] * hand.doubled
    if not words:
        return
    fill, ink = (GOLD, DARK) if hand.blackjack else (SHADE, IVORY)
    if net is not None or (hand.count.over and not view.concealed):
        fill, ink = PLATES[plate_kind(-1 if net is None else net)]
    if not hand.split:
        yield Tag(total, "  ".join(words), 28, fill, ink, 8)
        return
    each = (total.height - 4) / len(words)
    for number, word in enumerate(words):
        line = Box(total.x, total.y + 2 + number * each, total.width - 2, each)
        yield Tag(line, word, min(round(each * 0.8), 22), fill, ink, 4)


def _money(view: TableView, hand: BlackjackHand, box: int, room: Box) -> Iterator[Piece]:
    """Side bets and insurance have a line each, from the moment that they are decided."""
    stakes, cards = hand.stakes, hand.round
    extras = extra_payouts(box, stakes, cards)

    def line(number: int) -> Box:
        return Box(room.x, room.y + room.height - (number + 1) * _LINE, room.width, _LINE - 2)

    for number, extra in enumerate(extras):
        name = tr("Ins.") if extra.wager == INSURANCE else extra.wager[-1].upper()
        if not view.concealed:
            verb = tr("Pay") if extra.net > 0 else tr("Take")
            yield Plate.of(line(number), extra.net, view.chips, f"{name} {verb}")
        elif extra.wager == INSURANCE:
            yield _insurance(line(number), box, extra.stake)
        elif extra.net > 0:
            odds = tr("{odds} to 1", odds=extra.net // extra.stake)
            yield Tag(line(number), f"{name} {odds}", 17, SHADE, GOLD, 8)
    if box in stakes.insurance and cards.blackjack_possible:
        yield _insurance(line(len(extras)), box, stakes.insurance[box])
    elif box in hand.even_money:
        yield Tag(room._replace(height=_LINE + 6), tr("Even money?"), 18, IVORY, DARK, 8)
    if view.result and hand.settlement and box in stakes.bets:
        nets = (one.net for one in hand_payouts(box, stakes.chip, cards))
        above = room._replace(height=room.height - _LINE * len(extras) - 2)
        yield from plates(above, nets, view.chips)


def _insurance(place: Box, box: int, cents: int) -> Tag:
    words = f"{say(phrase('blackjack-insurance'))} {local.chips(cents)}"
    return Tag(place, words, 16, IVORY, DARK, 8, stands_for=f"insure {box}")
