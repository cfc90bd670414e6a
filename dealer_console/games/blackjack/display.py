"""Blackjack for the players: the cards, their totals and the house's terms. It gives no advice."""

from collections.abc import Iterator

from dealer_console.engine.game import Scene
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.payouts import INSURANCE_ODDS
from dealer_console.games.blackjack.screen.words import dealers_rule, dealers_total, hand_words
from dealer_console.text.say import dotted, name_of, say, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.display.parts import cards_over_words
from dealer_console.ui.felt.pieces import Box, Piece, outcome, plate_kind


def _pay_table(board: Board) -> Iterator[PayLine]:
    blank = BlackjackHand.under(board.terms.rules)
    rules = blank.round.rules
    yield PayLine(name_of("game", board.game), rules.blackjack_odds)
    yield PayLine(tr("Above the dealer"), to_one(1))
    yield PayLine(name_of("blackjack", "insurance"), to_one(INSURANCE_ODDS))
    yield PayLine(dealers_rule(rules), "")
    if not rules.doubles_any:
        yield PayLine(name_of("house-rule", "double"), "9–11")
    if rules.surrender != "no":
        yield PayLine(name_of("house-rule", "surrender"), "½")
    for side, odds in blank.stakes.side_odds.items():
        yield PayLine(tr("Side bet {side}", side=side.upper()), "/".join(map(str, odds)))


def _held(hand: BlackjackHand) -> Iterator[Held]:
    *boxes, dealer = hand.describe().holdings
    yield Held(say(dealer.label), dealer.cards or (None,), dealers_total(hand))
    lines = hand.settlement.payouts if hand.settlement else ()
    nets = [line.net for line in lines if line.wager.startswith("hand-")]
    for index, (holding, played) in enumerate(zip(boxes, hand.round.hands, strict=True)):
        held = Held(say(holding.label), holding.cards or (None,), hand_words(played))
        if nets:
            note = dotted(held.note, outcome(nets[index]))
            held = held._replace(note=note, verdict=plate_kind(nets[index]))
        yield held


def _in_brief(board: Board, scene: Scene, box: Box) -> Iterator[Piece]:
    dealers = scene.holdings[-1].cards if scene.holdings else ()
    return cards_over_words(board, box, dealers, say(scene.call))


LAYOUT = Layout(_pay_table, _held, _in_brief)
