"""The keys of Red Dog: Enter repeats the bets, and then each card is one key."""

from collections.abc import Iterator

from dealer_console.engine.money import brief
from dealer_console.games.red_dog.rules.hand import BOXES, RedDogHand
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.entry.actions import (
    Action,
    AskAmount,
    Choose,
    Intent,
    KeyHelp,
    enter,
    on_the_felt,
    rank_actions,
    seat_keys,
)
from dealer_console.ui.felt.view import TableView

_BOXES = range(1, BOXES + 1)


def actions(view: TableView) -> Iterator[Action]:
    hand, options = view.open_hand(), view.options
    assert isinstance(hand, RedDogHand)
    yield from rank_actions(lambda card: enter(f"deal {card}"), offered=("deal",) in options)
    # In play Enter does nothing, so that pressing it twice cannot start or close anything.
    again = bool(view.last_bets) and not view.in_play
    first_bets = None if view.in_play else _which_box(_bets(view))
    repeat = enter(*view.last_bets) if again else first_bets
    yield Action(("enter",), tr("Same bets"), repeat, again, primary=True)
    if len(hand.cards) == 2:
        boxes, in_part = _raises(view, hand), _which_box(_part_raises(view))
        can_raise = any(box.offered for box in boxes)
        part = Action(("r", "+"), tr("Raise in part"), in_part, can_raise)
        yield Action(("+",), tr("Raise in full"), _which_box([*boxes, part]), can_raise)
        yield Action(("r",), part.label, in_part, can_raise)
    else:
        boxes = _bets(view)
        yield Action(("+",), tr("Bet"), _which_box(boxes), boxes[0].offered)
        yield Action(("space",), tr("No more bets"), enter("close"), ("close",) in options)
    yield from on_the_felt(boxes)


def _which_box(boxes: list[Action]) -> Choose:
    return Choose(tr("Which box?"), boxes)


def _box(box: int, intent: Intent, offered: bool) -> Action:
    return Action(seat_keys(box), party_name("red-dog", str(box)), intent, offered, "upper")


def _ask(word: str, box: int, prompt: str) -> AskAmount:
    return AskAmount(prompt, lambda cents: enter(f"{word} {box} {brief(cents)}"), f"{word} {box}")


def _bets(view: TableView) -> list[Action]:
    if ("bet", "1") not in view.options:
        return [_box(box, enter(f"bet {box} 0"), False) for box in _BOXES]
    return [_box(box, _ask("bet", box, tr("Bet on box {box}", box=box)), True) for box in _BOXES]


def _raises(view: TableView, hand: RedDogHand) -> list[Action]:
    options, bets = view.options, hand.wagers.bets
    return [
        _box(box, enter(f"raise {box} {brief(bets.get(box, 0))}"), ("raise", str(box)) in options)
        for box in _BOXES
    ]


def _part_raises(view: TableView) -> list[Action]:
    options = view.options
    return [
        _box(box, _ask("raise", box, tr("Raise on box {box}", box=box)), True)
        if ("raise", str(box)) in options
        else _box(box, enter(f"raise {box} 0"), False)
        for box in _BOXES
    ]


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("Bet (0 removes it)"), "F1–F6  25 ⏎", "+ 1–6  25 ⏎"),
        KeyHelp(tr("No more bets"), "␣", ""),
        KeyHelp(tr("Raise in full"), "F1–F6", "+ 1–6"),
        KeyHelp(tr("Raise in part"), "R 1–6  5 ⏎", "+ + 1–6  5 ⏎"),
    ]
