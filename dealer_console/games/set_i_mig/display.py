"""Set i mig for the players: every hand's face-up cards, and the bank's."""

from collections.abc import Iterator

from dealer_console.engine.game import Scene
from dealer_console.engine.settlement import BANK
from dealer_console.games.set_i_mig.rules import SetIMig
from dealer_console.games.set_i_mig.rules.calls import hand_name
from dealer_console.games.set_i_mig.rules.hand import SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.pay_table import OVER, multiple
from dealer_console.games.set_i_mig.rules.piles import Pile
from dealer_console.games.set_i_mig.screen.faces import card_face
from dealer_console.text.say import name_of, say, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.display.parts import cards_over_words
from dealer_console.ui.felt.pieces import Box, Piece, outcome, plate_kind

_SIX, _SEVEN = 12, 14


def _pay_table(board: Board) -> Iterator[PayLine]:
    doubles = SetIMig().start(board.terms.rules).bank_doubles
    for what, total, bank in (
        (points(SET_I_MIG), SET_I_MIG, _SEVEN),
        (tr("Above the bank, or the bank is over"), _SEVEN, _SIX),
        (tr("Equal to the bank, or below it"), _SIX, _SIX),
        (tr("Over 7½"), OVER, _SIX),
        (tr("Under the bank's 7½"), _SEVEN, SET_I_MIG),
        (tr("7½ against the bank's 7½"), SET_I_MIG, SET_I_MIG),
    ):
        times = multiple(total, bank, doubles)
        loses = tr("Loses") if times == -1 else tr("Loses ×{times}", times=-times)
        yield PayLine(what, to_one(times) if times > 0 else loses)


def _total(pile: Pile) -> str:
    if pile.has_down:
        return f"{points(pile.total)} + ?" if pile.total else ""
    return points(pile.total)


def _held(hand: SetIMigHand) -> Iterator[Held]:
    table = hand.table
    for index, pile in enumerate(table.hands):
        held = Held(say(hand_name(table, index)), pile.cards, _total(pile))
        if hand.settlement:
            net = hand.settlement.payouts[index].net
            held = held._replace(note=f"{held.note} · {outcome(net)}", verdict=plate_kind(net))
        yield held
    yield Held(name_of("party", BANK), table.bank.cards, _total(table.bank))


def _in_brief(board: Board, scene: Scene, box: Box) -> Iterator[Piece]:
    return cards_over_words(board, box, scene.holdings[-1].cards, say(scene.call))


LAYOUT = Layout(_pay_table, _held, _in_brief, card_face)
