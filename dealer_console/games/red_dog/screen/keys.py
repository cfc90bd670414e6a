"""The keys of Red Dog: Enter repeats the bets, and then each card is one key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.money import brief
from dealer_console.games.red_dog.rules.hand import BOXES, RedDogHand
from dealer_console.text.say import tr
from dealer_console.ui.entry.actions import (
    Action,
    AskAmount,
    Intent,
    KeyHelp,
    enter,
    idle,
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
    which_box,
)
from dealer_console.ui.felt.view import TableView

_BOXES = range(1, BOXES + 1)


def actions(view: TableView) -> Iterator[Action]:
    hand, options = view.open_hand(), view.options
    assert isinstance(hand, RedDogHand)
    yield from rank_actions(lambda card: enter(f"deal {card}"), offered=("deal",) in options)
    yield same_bets(view, otherwise=which_box(_bets(view)))
    yield Action(("space",), tr("No more bets"), enter("close"), ("close",) in options)
    yield from _raising(view, hand) if len(hand.cards) == 2 else _betting(view)


def _bets(view: TableView) -> list[Action]:
    def bet(box: int) -> Intent:
        return ask_bet(view, BettingSpot(str(box), tr("Bet on box {box}", box=box), f"bet {box}"))

    return seat_actions(view, _BOXES, bet)


def _betting(view: TableView) -> Iterator[Action]:
    boxes = _bets(view)
    yield Action(("+",), tr("Bet"), which_box(boxes), boxes[0].offered)
    yield from map(idle, (tr("All raise"), tr("Raise in part")))
    yield from on_the_felt(boxes)


def _raising(view: TableView, hand: RedDogHand) -> Iterator[Action]:
    def in_full(box: int) -> str:
        return f"raise {box} {brief(hand.wagers.bets.get(box, 0))}"

    raises = seat_actions(view, _BOXES, lambda box: enter(in_full(box)), "raise")
    boxes = [replace(box, wary=True) for box in raises]
    may = any(box.offered for box in boxes)
    all_raise = enter(*map(in_full, sorted(hand.wagers.bets)))
    everyone = Action(("f", "0"), tr("All raise"), all_raise, may)
    in_part = which_box(seat_actions(view, _BOXES, partial(_ask_raise, view), "raise"))
    part = Action(("r", "+"), tr("Raise in part"), in_part, may)
    yield Action(("+",), tr("Raise in full"), which_box([*boxes, everyone, part]), may)
    yield from (replace(one, keys=one.keys[:1]) for one in (everyone, part))
    yield from on_the_felt(boxes)


def _ask_raise(view: TableView, box: int) -> Intent:
    return refusal_of(view, f"raise {box} 0") or AskAmount(
        tr("Raise on box {box}", box=box),
        lambda cents: enter(f"raise {box} {brief(cents)}"),
        f"raise {box}",
    )


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("Bet (0 removes it)"), "F1–F6  25 ⏎", "+ 1–6  25 ⏎"),
        KeyHelp(tr("Several bets"), "F1 25  F2 10 ⏎", "+ 1 25  + 2 10 ⏎"),
        *betting_legend(),
        KeyHelp(tr("No more bets"), "␣", ""),
        KeyHelp(tr("Raise in full"), "F1–F6", "+ 1–6"),
        KeyHelp(tr("All raise"), "F", "+ 0"),
        KeyHelp(tr("Raise in part"), "R 1–6  5 ⏎", "+ + 1–6  5 ⏎"),
    ]
