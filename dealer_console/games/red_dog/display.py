"""Red Dog for the players: three cards, and the spread marked on the pay table."""

from collections.abc import Iterator
from itertools import groupby

from dealer_console.engine.game import Scene
from dealer_console.games.red_dog.rules.hand import RedDogHand
from dealer_console.games.red_dog.rules.pay_table import PRIAL_ODDS, SPREADS, odds_for
from dealer_console.text.say import say, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.display.parts import cards_over_words, span
from dealer_console.ui.felt.pieces import Box, Piece


def _pay_table(board: Board) -> Iterator[PayLine]:
    hand = board.hand
    spread = hand.spread if isinstance(hand, RedDogHand) and len(hand.cards) > 1 else -1
    for odds, group in groupby(SPREADS, odds_for):
        spreads = list(group)
        yield PayLine(tr("Spread {spread}", spread=span(spreads)), to_one(odds), spread in spreads)
    pushed = isinstance(hand, RedDogHand) and hand.pushed
    yield PayLine(tr("Three of a kind"), to_one(PRIAL_ODDS), spread is None and not pushed)
    yield PayLine(tr("A pair, or consecutive cards"), tr("Push"), pushed)


def _held(hand: RedDogHand) -> Iterator[Held]:
    """Backs keep the places of the cards to come. The third lies between the other two."""
    first, second, third = (*hand.cards, None, None)[:3]
    no_game = hand.settlement and not third
    yield Held("", (first, second) if no_game else (first, third, second))


def _in_brief(board: Board, scene: Scene, box: Box) -> Iterator[Piece]:
    return cards_over_words(board, box, scene.holdings[0].cards, say(scene.call))


LAYOUT = Layout(_pay_table, _held, _in_brief)
