"""The keys for blackjack's wagers: bets and side bets, the side bets' winners, and insurance."""

from dataclasses import replace
from functools import partial
from itertools import chain, repeat

from dealer_console.engine.money import brief
from dealer_console.games.blackjack.rules.boxes import BOXES
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.stakes import BoxSpot
from dealer_console.text.say import dotted, tr
from dealer_console.text.terms import to_one
from dealer_console.ui.entry.actions import Action, AskAmount, Choose, Intent, enter
from dealer_console.ui.entry.betting import (
    BettingSpot,
    ask_bet,
    refusal_of,
    seat_actions,
    which_box,
)
from dealer_console.ui.felt.view import TableView

_BOXES = range(1, BOXES + 1)
_SIDE_KEYS = {"a": ("4", "left"), "b": ("6", "right")}


def betting_boxes(view: TableView, hand: BlackjackHand) -> list[Action]:
    def bet(box: int) -> Intent:
        mark, prompt = f"bet {box}", tr("Bet on box {box}", box=box)
        spots = [BettingSpot(str(box), prompt, mark, tr("Bet"), ("5", "up"))]
        for side in hand.stakes.side_odds:
            name = tr("Side bet {side}", side=side.upper())
            prompt = dotted(tr("Box {seat}", seat=box), name)
            spots.append(BettingSpot(f"{box} {side}", prompt, mark, name, _SIDE_KEYS[side], "side"))
        return ask_bet(view, *spots)

    return seat_actions(view, _BOXES, bet)


def side_winners(view: TableView, hand: BlackjackHand, wins: dict[BoxSpot, int]) -> Choose:
    """The dealer names the winning boxes one by one, and they are entered together."""
    stakes = hand.stakes
    words = [f"{box}{side}={odds}" for (box, side), odds in sorted(wins.items())]

    def odds_of(box: int) -> Intent:
        spots = [spot for spot in stakes.side_bets if spot.box == box]
        results = [(one, odds) for one in spots for odds in stakes.side_odds[one.side]]
        choices = [
            Action(
                (digit or f"odds:{spot.side}{odds}",),
                f"{spot.side.upper()} {to_one(odds)}",
                partial(side_winners, view, hand, {**wins, spot: odds}),
                row="upper",
            )
            for digit, (spot, odds) in zip(chain("1234567890", repeat("")), results, strict=False)
        ]
        prompt = tr("Box {box} wins at what odds?", box=box)
        return Choose(prompt, choices, f"play {box}", insists=True)

    boxes = seat_actions(view, _BOXES, odds_of)
    betting = {spot.box for spot in stakes.side_bets}
    boxes = [replace(one, offered=True) for box, one in enumerate(boxes, 1) if box in betting]
    label = tr("No other wins") if wins else tr("No side bet wins")
    keys = ("enter", "space", "0") if wins else ("space", "0")
    done = Action(keys, label, enter(" ".join(["sides", *words])), primary=True)
    prompt = dotted(tr("Which side bets win?"), " ".join(words).upper())
    return Choose(prompt, [*boxes, done], insists=bool(wins))


def _in_full(hand: BlackjackHand, box: int) -> str:
    half = hand.stakes.insurable(box).high if box in hand.stakes.bets else 0
    return f"insure {box} {brief(half or 0)}"


def insuring_boxes(view: TableView, hand: BlackjackHand) -> list[Action]:
    """A box's key insures it for half its bet."""
    boxes = seat_actions(view, _BOXES, lambda box: enter(_in_full(hand, box)), "insure")
    even = hand.even_money
    return [
        replace(one, wary=True, label=dotted(one.label, tr("Even money") if box in even else ""))
        for box, one in enumerate(boxes, start=1)
    ]


def insure_all(hand: BlackjackHand) -> Intent:
    return enter(*(_in_full(hand, box) for box in hand.stakes.bets or [1]))


def insure_in_part(view: TableView) -> Choose:
    def ask(box: int) -> Intent:
        return refusal_of(view, f"insure {box} 0") or AskAmount(
            tr("Insurance on box {box}", box=box),
            lambda cents: enter(f"insure {box} {brief(cents)}"),
            f"insure {box}",
        )

    return which_box(seat_actions(view, _BOXES, ask, "insure"))
