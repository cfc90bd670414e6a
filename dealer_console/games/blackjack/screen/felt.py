"""The blackjack felt as the dealer sees it: the boxes beyond, then the dealer's own cards."""

from collections.abc import Iterator

from dealer_console.games.blackjack.rules.boxes import BOXES
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.payouts import INSURANCE_ODDS
from dealer_console.games.blackjack.rules.round import DEALER
from dealer_console.games.blackjack.rules.stages import card_due_to
from dealer_console.games.blackjack.screen.boxes import box_pieces, printed
from dealer_console.games.blackjack.screen.words import dealers_rule, dealers_total
from dealer_console.text.say import name_of
from dealer_console.text.terms import stakes, to_one
from dealer_console.ui.felt.cards import card_row
from dealer_console.ui.felt.pieces import (
    FAINT,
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

_DEALER = Box(280, 406, 440, 98)
_CARDS, _TOTAL = Box(288, 411, 312, 88), Box(606, 414, 106, 82)
_LEFT, _RIGHT = Box(30, 416, 240, 40), Box(730, 416, 240, 40)


def cloth(view: TableView) -> Iterator[Piece]:
    blank = BlackjackHand.under(view.terms.rules)
    rules, key = blank.round.rules, "hand:dealer" if view.concealed else ""
    yield Baize(radius=44)
    for box in range(1, BOXES + 1):
        yield from printed(box, blank)
    yield PrintedSpot(_DEALER, radius=14, fill=WELL, line=FAINT, key=key)
    pays = f"{name_of('game', view.game).upper()} {rules.blackjack_odds}"
    insurance = f"{name_of('blackjack', 'insurance')} {to_one(INSURANCE_ODDS)}"
    for place, large, small in (
        (_LEFT, pays, dealers_rule(rules)),
        (_RIGHT, stakes(view.game, view.terms.rules), insurance),
    ):
        yield FeltText(place, large, 26, GOLD, bold=True)
        yield FeltText(place._replace(y=place.y + place.height, height=24), small, 15, PALE)


def pieces(view: TableView) -> Iterator[Piece]:
    hand = view.hand_to_draw()
    assert isinstance(hand, BlackjackHand)
    for box in range(1, BOXES + 1):
        yield from box_pieces(view, hand, box)
    cards = hand.round
    if cards.dealer:
        yield from card_row(_CARDS, hand.describe().holdings[-1].cards)
    if view.concealed:
        return
    if cards.dealer:
        yield Tag(_TOTAL, dealers_total(hand), 44, SHADE, IVORY, 10)
    if hand.stage == "peek" or card_due_to(hand.stage, cards) == DEALER:
        yield Halo(_DEALER, 14)
