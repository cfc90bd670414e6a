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
    the_rest,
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


def _looks(hand: BragHand, turn: int, seats: list[Action], *more: Action) -> Iterator[Action]:
    """On the keypad, `more` follow the key that asks for a seat."""
    blind = [f"look {seat}" for seat in hand.live if seat not in hand.looked]
    own = f"look {turn}"
    yield Action(("l", "*"), tr("Look"), enter(own), own in blind)
    yield Action(("a", "9"), tr("All look"), enter(*blind or [own]), bool(blind))
    which = Choose(tr("Which seat?"), [*seats, *more])
    yield Action(("/",), tr("Another looks"), which, bool(blind))
    yield idle(tr("Cancel"))
    yield from (replace(seat, wary=True) for seat in on_the_felt(seats))


def _matching(hand: BragHand) -> str:
    """The entry by which the seat in turn stays in, at its price as it now is."""
    assert hand.turn
    owes = hand.betting.to_call(hand.turn, hand.turn not in hand.looked)
    return f"{'call' if owes else 'check'} {hand.turn}"


def _to_the_end_of_the_round(hand: BragHand, *, looking: bool) -> EnterIntent:
    stage, entries = hand.stage, []
    while hand.turn and hand.stage is stage:
        looks = looking and hand.turn not in hand.looked
        entries.append(f"look {hand.turn}" if looks else _matching(hand))
        hand = hand.apply(entries[-1].split())
    return enter(*entries)


def _betting(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    last = len(hand.betting.waiting) == 1
    betting, blind = hand.betting, turn not in hand.looked
    price = betting.to_call(turn, blind)
    label = tr("Call {amount:chips}", amount=price) if price else tr("Check")
    yield Action(("c", "enter"), label, enter(_matching(hand)), primary=True, final=last)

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
    yield Action(("f", "-"), tr("Fold"), enter(f"fold {turn}"), final=last)
    stays = enter(*look, _matching(hand))
    yield Action(("s", "7"), tr("Looks and stays"), stays, final=last)
    rest = partial(_to_the_end_of_the_round, hand)
    yield Action(("d", "8"), tr("The rest stay"), partial(rest, looking=False), final=True)
    seen = the_rest(tr("The rest look and stay"), partial(rest, looking=True), "/ 8")
    yield seen
    seats = _seats_that_look(hand, offers)
    yield from _looks(hand, turn, seats, replace(seen, keys=("8",)))
    yield from (replace(seat, keys=seat.keys[:1]) for seat in seats)


def _draw(hand: BragHand, turn: int, offers: Offers) -> Iterator[Action]:
    waiting = hand.betting.live[len(hand.drawn) :]
    for count in range(CARDS + 1):
        label, draw = tr("Draw {count}", count=count), enter(f"draw {turn} {count}")
        yield Action((str(count),), label, draw, row="upper", final=len(waiting) == 1)
    yield from map(idle, (tr("Check"), trc("verb, in Brag", "Bet"), tr("Fold")))
    yield from map(idle, (tr("Looks and stays"), tr("The rest stay")))
    if drawn := list(hand.drawn.values()):
        same = partial(enter, *(f"draw {seat} {drawn[-1]}" for seat in waiting))
        yield the_rest(tr("The rest draw {count}", count=drawn[-1]), same, "8")
    else:
        yield the_rest(tr("The rest draw the same"), None)
    yield from _looks(hand, turn, _seats_that_look(hand, offers))


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Sit down, top up, sit out or leave"), "F1–F6", "1–6"),
        KeyHelp(tr("Deal"), "␣", "0"),
        KeyHelp(tr("Check or call"), "C", "⏎"),
        KeyHelp(tr("Look, and check or call"), "S", "7"),
        KeyHelp(tr("All the rest check or call"), "D", "8"),
        KeyHelp(tr("The rest look and stay"), "→", "/ 8"),
        KeyHelp(tr("Bet or raise"), "R", "+"),
        KeyHelp(tr("Fold"), "F", "−"),
        KeyHelp(tr("Look"), "L, F1–F6", "*, 1–6"),
        KeyHelp(tr("All look"), "A", "9"),
        KeyHelp(tr("The draw"), "0–3", "0–3"),
        KeyHelp(tr("The rest draw the same"), "→", "8"),
        KeyHelp(tr("The next seat shows three ranks"), "K 9 4", "− 9 4"),
        KeyHelp(tr("…then, with no pair: flush or mixed"), "F, U", "+, ⏎"),
        KeyHelp(tr("Another seat shows"), "F1–F6  K 9 4 …", "+ 1–6  − 9 4 …"),
        KeyHelp(tr("Show with suits"), "K H  9 C …", "⏎  − 3  9 1 …"),
        KeyHelp(tr("The next seat mucks"), "H", ""),
        KeyHelp(tr("The rest muck"), "→", "+ 8"),
        KeyHelp(tr("Muck"), "F 1–6", "+ − 1–6"),
    ]
