"""Punto banco for the players: the two hands, the pay table, and the shoe's roads."""

from collections.abc import Iterator

from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.pay_table import PAIR_ODDS
from dealer_console.games.punto_banco.rules.spots import BANCO, HANDS, PUNTO, TIE, spot_name
from dealer_console.games.punto_banco.screen.pays import banco_terms
from dealer_console.games.punto_banco.screen.roads import roads
from dealer_console.text.say import dotted, say, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.felt.pieces import outcome, plate_kind


def _pay_table(board: Board) -> Iterator[PayLine]:
    pays, hand = PuntoBancoHand.under(board.terms.rules).pays, board.hand
    coup = hand.coup if isinstance(hand, PuntoBancoHand) else None
    winner = coup.winner if coup and not coup.due else None
    yield PayLine(say(spot_name(PUNTO)), to_one(1), winner == PUNTO)
    yield PayLine(dotted(say(spot_name(BANCO)), banco_terms(pays)), to_one(1), winner == BANCO)
    yield PayLine(say(spot_name(TIE)), to_one(pays.tie_odds), winner == TIE)
    paired = coup is not None and any(map(coup.has_pair, HANDS))
    yield PayLine(tr("Either pair"), to_one(PAIR_ODDS), paired)


def _held(hand: PuntoBancoHand) -> Iterator[Held]:
    coup = hand.coup
    for place in HANDS:
        cards, total = coup.cards_of(place), str(coup.total(place))
        held = Held(say(spot_name(place)), (*cards, None, None)[: max(len(cards), 2)])
        if coup.due:
            yield held._replace(note=total if len(cards) > 1 else "")
        else:
            result = 0 if coup.winner == TIE else 1 if coup.winner == place else -1
            yield held._replace(note=dotted(total, outcome(result)), verdict=plate_kind(result))


LAYOUT = Layout(_pay_table, _held, score=roads)
