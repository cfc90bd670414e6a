"""The keys of a Brag hand. The keypad's right edge is fold, raise and call.

Dealing has a key of its own, so that no doubled key both starts a hand and acts in it.
"""

from collections.abc import Iterator
from dataclasses import replace

from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.seats import CARDS
from dealer_console.games.brag.screen.moves import between_hands
from dealer_console.games.brag.screen.shows import showdown
from dealer_console.text.say import tr, trc
from dealer_console.ui.entry.actions import (
    Action,
    Choose,
    KeyHelp,
    enter,
    idle,
    on_the_felt,
    seat_keys,
)
from dealer_console.ui.felt.view import TableView

Offers = set[tuple[str, ...]]


def actions(view: TableView) -> Iterator[Action]:
    hand = view.hand
    if not (view.in_play and isinstance(hand, BragHand)):
        return between_hands(view)
    offers, turn = set(view.options), hand.turn
    if turn is None:
        return showdown(view, hand)
    return _draw(hand, turn, offers) if hand.stage is Stage.DRAW else _betting(hand, turn, offers)


def _seats_that_look(hand: BragHand, offers: Offers) -> list[Action]:
    return [
        Action(
            seat_keys(seat),
            tr("{seat} looks", seat=seat),
            enter(f"look {seat}"),
            ("look", str(seat)) in offers,
            "upper",
        )
        for seat in sorted(hand.betting.seats)
    ]


def _looks(hand: BragHand, turn: int, seats: list[Action]) -> Iterator[Action]:
    blind = [f"look {seat}" for seat in hand.live if seat not in hand.looked]
    own = f"look {turn}"
    yield Action(("l", "*"), tr("Look"), enter(own), own in blind)
    yield Action(("a", "9"), tr("All look"), enter(*blind or [own]), bool(blind))
    yield Action(("/",), tr("Another looks"), Choose(tr("Which seat?"), seats), bool(blind))
    yield from (replace(seat, wary=True) for seat in on_the_felt(seats))


def _betting(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    betting = hand.betting
    price = betting.to_call(turn, turn not in hand.looked)
    verb, label = (
        ("call", tr("Call {amount:chips}", amount=price)) if price else ("check", tr("Check"))
    )
    yield Action(("c", "enter"), label, enter(f"{verb} {turn}"), primary=True)

    may_raise, cash = ("raise", str(turn)) in offers, betting.to_raise(turn)
    if betting.bet.full_level == betting.bet.level and not betting.bet.full_bets:
        verb, bare = "bet", trc("verb, in Brag", "Bet")
        label = tr("Bet {amount:chips}", amount=cash)
    else:
        verb, bare = "raise", trc("verb, in Brag", "Raise")
        label = tr("Raise, pay {amount:chips}", amount=cash)
    yield Action(("r", "+"), label if may_raise else bare, enter(f"{verb} {turn}"), may_raise)
    yield Action(("f", "-"), tr("Fold"), enter(f"fold {turn}"))
    seats = _seats_that_look(hand, offers)
    yield from _looks(hand, turn, seats)
    yield from (replace(seat, keys=seat.keys[:1]) for seat in seats)


def _draw(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    for count in range(CARDS + 1):
        label = tr("Draw {count}", count=count)
        yield Action((str(count),), label, enter(f"draw {turn} {count}"), row="upper")
    yield from map(idle, (tr("Check"), trc("verb, in Brag", "Bet"), tr("Fold")))
    yield from _looks(hand, turn, _seats_that_look(hand, offers))


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Sit down, top up, sit out or leave"), "F1–F6", "1–6"),
        KeyHelp(tr("Deal"), "␣", "0"),
        KeyHelp(tr("Check or call"), "C", "⏎"),
        KeyHelp(tr("Bet or raise"), "R", "+"),
        KeyHelp(tr("Fold"), "F", "−"),
        KeyHelp(tr("Look"), "L  F1–F6", "*  1–6"),
        KeyHelp(tr("All look"), "A", "9"),
        KeyHelp(tr("The draw"), "0–3", "0–3"),
        KeyHelp(tr("The next seat shows three ranks"), "K 9 4", "− 9 4"),
        KeyHelp(tr("…then, with no pair: flush or mixed"), "F  U", "+  −"),
        KeyHelp(tr("Another seat shows"), "F1–F6  K 9 4 …", "+ 1–6  − 9 4 …"),
        KeyHelp(tr("Show with suits"), "K H  9 C …", "⏎  − 3  9 1 …"),
        KeyHelp(tr("Muck"), "F 1–6", "+ − 1–6"),
    ]
