"""The keys of punto banco: Enter repeats the bets, and each card is one key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.bettors import bettor_name
from dealer_console.games.punto_banco.rules.spots import BANCO, PUNTO, SEATS, TIE, spot_name
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import (
    Action,
    Choose,
    Intent,
    KeyHelp,
    enter,
    on_the_felt,
    rank_actions,
)
from dealer_console.ui.entry.betting import (
    BettingSpot,
    ask_bet,
    betting_legend,
    refusal_of,
    same_bets,
    seat_actions,
)
from dealer_console.ui.entry.standing import who_is_standing
from dealer_console.ui.felt.view import TableView

_SPOT_KEYS = {
    PUNTO: ("4", "left"),
    TIE: ("5", "up"),
    BANCO: ("6", "right"),
    "punto-pair": ("7", "q"),
    "banco-pair": ("9", "r"),
}


def actions(view: TableView) -> Iterator[Action]:
    options = view.options
    yield from rank_actions(lambda card: enter(f"deal {card}"), offered=("deal",) in options)
    seats = seat_actions(view, range(1, SEATS + 1), lambda seat: _ask_bet(view, str(seat)))
    betting = any(seat.offered for seat in seats)
    standing = Action(
        ("s", "who:standing"), tr("Standing bettor"), partial(_standing, view), betting
    )
    which = Choose(tr("Which seat?"), [*seats, replace(standing, keys=("0", *standing.keys))])
    yield same_bets(view, otherwise=which)
    yield Action(("space",), tr("No more bets"), enter("close"), ("close",) in options)
    yield Action(("+",), tr("Bet"), which, betting)
    yield standing
    yield from on_the_felt(seats)


def _ask_bet(view: TableView, who: str) -> Intent:
    spots = (
        BettingSpot(
            f"{who} {on}",
            tr("{who} on {spot}", who=bettor_name(who), spot=spot_name(on)),
            f"bet {who} {on}",
            say(spot_name(on)),
            keys,
        )
        for on, keys in _SPOT_KEYS.items()
    )
    return ask_bet(view, *spots, usual=None)


def _standing(view: TableView) -> Intent:
    closed = refusal_of(view, f"bet 1 {PUNTO} 0")
    return closed or who_is_standing(view, partial(_ask_bet, view))


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("A seat"), "F1–F9", "+ 1–9"),
        KeyHelp(tr("Standing bettor"), "S", "+ 0"),
        KeyHelp(tr("…bets where it did last (0 removes it)"), "25 ⏎", "25 ⏎"),
        KeyHelp(tr("…bets on punto, tie or banco"), "←, ↑, →  25 ⏎", "+ 4, 5, 6  25 ⏎"),
        KeyHelp(tr("…bets on punto's pair or banco's"), "Q, R  5 ⏎", "+ 7, 9  5 ⏎"),
        *betting_legend(),
        KeyHelp(tr("No more bets"), "␣", ""),
        KeyHelp(tr("A card, wherever it is due"), "2–A", "2–A"),
    ]
