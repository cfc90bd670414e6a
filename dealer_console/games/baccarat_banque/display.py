"""Banque for the players: the three hands, the drawing rule, and a score for each recent hand."""

from collections.abc import Iterator
from itertools import groupby

from dealer_console.engine.game import Scene
from dealer_console.engine.nines import count, is_natural
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.payouts import result_of
from dealer_console.games.baccarat_banque.rules.places import LEFT, PLAYING_ORDER, RIGHT, place_name
from dealer_console.games.baccarat_banque.rules.points import duty_on, multiple
from dealer_console.text import local
from dealer_console.text.say import name_of, say, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.display.board import Board, Held, Layout, PayLine
from dealer_console.ui.display.parts import rate, span
from dealer_console.ui.felt.pieces import (
    IVORY,
    PALE,
    PLATES,
    SHADE,
    Box,
    FeltText,
    Piece,
    Tag,
    outcome,
    plate_kind,
)

_AS_THEY_LIE = (LEFT, BANK, RIGHT)
_SIGNS = {1: "▲", 0: "=", -1: "▼"}


def _pay_table(board: Board) -> Iterator[PayLine]:
    if isinstance(hand := board.hand or board.coming, BanqueHand):
        cover = hand.bank_left if hand.settlement else hand.stakes.cover
        yield PayLine(name_of("party", BANK), local.chips(hand.bank_left))
        yield PayLine(tr("Cover"), local.chips(cover))
    yield PayLine(tr("Above the bank"), to_one(multiple(1, 0)))
    yield PayLine(tr("Equal to the bank"), tr("Push"))
    by_call = groupby(range(10), lambda total: "natural" if is_natural(total) else duty_on(total))
    for call, totals in by_call:
        yield PayLine(name_of("training", call), span(list(totals)))
    if commission := BanqueHand.under(board.terms.rules).commission:
        yield PayLine(tr("Commission on the bank's gain"), rate(commission))


def _held(hand: BanqueHand) -> Iterator[Held]:
    coup = hand.coup
    for place in _AS_THEY_LIE:
        total = str(coup.total(place)) if place in coup.shown else ""
        held = Held(say(place_name(place)), coup.cards_of(place), total)
        if hand.settlement and place != BANK:
            result = result_of(coup, place)
            held = held._replace(note=f"{total} · {outcome(result)}", verdict=plate_kind(result))
        yield held


def _in_brief(board: Board, scene: Scene, box: Box) -> Iterator[Piece]:
    holdings = zip(PLAYING_ORDER, scene.holdings, strict=True)
    totals = {place: count(filter(None, holding.cards)) for place, holding in holdings}
    height = box.height / len(totals)
    for index, place in enumerate(_AS_THEY_LIE):
        y, result = box.y + index * height, multiple(totals[place], totals[BANK])
        name = Box(box.x + 6, y, box.width - 104, height)
        yield FeltText(name, say(place_name(place)), 24, PALE, side="left")
        score = Box(box.x + box.width - 92, y + 2, 88, height - 4)
        if place == BANK:
            yield Tag(score, str(totals[place]), 30, SHADE, IVORY, 8)
        else:
            yield Tag(
                score, f"{totals[place]} {_SIGNS[result]}", 30, *PLATES[plate_kind(result)], 8
            )


LAYOUT = Layout(_pay_table, _held, _in_brief)
