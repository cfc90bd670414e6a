"""Brag for the players: the order of hands, and the cards of those who have shown."""

from collections.abc import Iterator

from dealer_console.engine.game import Scene
from dealer_console.games.brag.rules.hand import BragHand
from dealer_console.games.brag.rules.ranking import HandKind, strength_of
from dealer_console.games.brag.rules.seats import CARDS
from dealer_console.games.brag.rules.stakes import read_stakes
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.display.parts import cards_over_words, rate
from dealer_console.ui.felt.pieces import Box, Piece

_EXAMPLES = {
    HandKind.PRIAL: "3 3 3",
    HandKind.RUNNING_FLUSH: "A♠ 2♠ 3♠",
    HandKind.RUN: "A 2 3",
    HandKind.FLUSH: "A♠ K♠ J♠",
    HandKind.PAIR: "A A K",
    HandKind.HIGH_CARD: "A K J",
}
"""The best of each kind."""


def _pay_table(board: Board) -> Iterator[PayLine]:
    shown = board.hand.showdown.shown if isinstance(board.hand, BragHand) else {}
    best = max(shown.values()).kind if shown else None
    for kind in sorted(HandKind, reverse=True):
        yield PayLine(name_of("brag-kind", kind.key), _EXAMPLES[kind], kind is best)
    if rake := read_stakes(board.terms.rules).rake:
        yield PayLine(tr("Rake"), rate(rake))


def _held(hand: BragHand) -> Iterator[Held]:
    showdown = hand.showdown
    for seat in sorted(hand.live):
        label, won = party_name("brag", str(seat)), showdown.won_by(seat)
        cards = showdown.cards_of(seat) or (None,) * CARDS
        if won:
            yield Held(label, cards, tr("Wins {amount:chips}", amount=won), "pay")
        elif seat in showdown.shown:
            yield Held(label, cards, name_of("brag-kind", showdown.shown[seat].kind.key))
        else:
            yield Held(label, cards, tr("Seen") if seat in hand.looked else tr("Blind"))


def _in_brief(board: Board, scene: Scene, box: Box) -> Iterator[Piece]:
    shown = [cards for one in scene.holdings if (cards := [card for card in one.cards if card])]
    return cards_over_words(board, box, max(shown, key=strength_of, default=[]), say(scene.call))


LAYOUT = Layout(_pay_table, _held, _in_brief)
