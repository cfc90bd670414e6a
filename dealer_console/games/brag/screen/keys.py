"""The keys of a Brag hand. The keypad's right edge is fold, raise and call.

Dealing has a key of its own, so that no doubled key both starts a hand and acts in it.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.phrase import allowed
from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.seats import CARDS
from dealer_console.games.brag.screen.moves import between_hands
from dealer_console.games.brag.screen.shows import showdown
from dealer_console.text.say import tr, trc
from dealer_console.ui.entry.actions import (
    Action,
    Choose,
    EnterIntent,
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


def _matching(hand: BragHand) -> str:
    """The entry by which the seat in turn stays in, at its price as it now is."""
    assert hand.turn
    owes = hand.betting.to_call(hand.turn, hand.turn not in hand.looked)
    return f"{'call' if owes else 'check'} {hand.turn}"


def _to_the_end_of_the_round(hand: BragHand) -> EnterIntent:
    stage, entries = hand.stage, []
    while hand.turn and hand.stage is stage:
        entries.append(_matching(hand))
        hand = hand.apply(entries[-1].split())
    return enter(*entries)


def _betting(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    betting, blind = hand.betting, turn not in hand.looked
    price = betting.to_call(turn, blind)
    label = tr("Call {amount:chips}", amount=price) if price else tr("Check")
    yield Action(("c", "enter"), label, enter(_matching(hand)), primary=True)

    # Only a seat that has looked may raise, so the key says both.
    look = [f"look {turn}"] if blind else []
    may_raise, cash = allowed(betting.raise_, turn, False), betting.to_raise(turn)
    if betting.bet.full_level == betting.bet.level and not betting.bet.full_bets:
        verb, bare = "bet", trc("verb, in Brag", "Bet")
        label = tr("Bet {amount:chips}", amount=cash)
    else:
        verb, bare = "raise", trc("verb, in Brag", "Raise")
        label = tr("Raise, pay {amount:chips}", amount=cash)
    yield Action(
        ("r", "+"), label if may_raise else bare, enter(*look, f"{verb} {turn}"), may_raise
    )
    yield Action(("f", "-"), tr("Fold"), enter(f"fold {turn}"))
    yield Action(("s", "7"), tr("Looks and stays"), enter(*look, _matching(hand)))
    yield Action(("d", "8"), tr("The rest stay"), partial(_to_the_end_of_the_round, hand))
    seats = _seats_that_look(hand, offers)
    yield from _looks(hand, turn, seats)
    yield from (replace(seat, keys=seat.keys[:1]) for seat in seats)


def _draw(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    for count in range(CARDS + 1):
        label = tr("Draw {count}", count=count)
        yield Action((str(count),), label, enter(f"draw {turn} {count}"), row="upper")
    yield from map(idle, (tr("Check"), trc("verb, in Brag", "Bet"), tr("Fold")))
    yield from map(idle, (tr("Looks and stays"), tr("The rest stay")))
    yield from _looks(hand, turn, _seats_that_look(hand, offers))


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Sit down, top up, sit out or leave"), "F1–F6", "1–6"),
        KeyHelp(tr("Deal"), "␣", "0"),
        KeyHelp(tr("Check or call"), "C", "⏎"),
        KeyHelp(tr("Look, and check or call"), "S", "7"),
        KeyHelp(tr("All the rest check or call"), "D", "8"),
        KeyHelp(tr("Bet or raise"), "R", "+"),
        KeyHelp(tr("Fold"), "F", "−"),
        KeyHelp(tr("Look"), "L  F1–F6", "*  1–6"),
        KeyHelp(tr("All look"), "A", "9"),
        KeyHelp(tr("The draw"), "0–3", "0–3"),
        KeyHelp(tr("The next seat shows three ranks"), "K 9 4", "− 9 4"),
        KeyHelp(tr("…then, with no pair: flush or mixed"), "F  U", "+  −"),
        KeyHelp(tr("Another seat shows"), "F1–F6  K 9 4 …", "+ 1–6  − 9 4 …"),
        KeyHelp(tr("Show with suits"), "K H  9 C …", "⏎  − 3  9 1 …"),
        KeyHelp(tr("The next seat mucks"), "H", ""),
        KeyHelp(tr("Muck"), "F 1–6", "+ − 1–6"),
    ]
