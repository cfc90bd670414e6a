"""The keys of a Brag showdown: three ranks for the next seat, and then flush or mixed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.cards import ACE, RANKS, Card
from dealer_console.engine.phrase import Illegal
from dealer_console.games.brag.rules.hand import BragHand
from dealer_console.games.brag.rules.seats import CARDS
from dealer_console.games.brag.rules.showdown import FLUSH, MIXED
from dealer_console.text.say import SUIT_SIGNS, tr
from dealer_console.ui.entry.actions import (
    Action,
    AskCards,
    Choose,
    EnterIntent,
    Intent,
    Retract,
    enter,
    idle,
    on_the_felt,
    rank_actions,
)
from dealer_console.ui.entry.betting import seat_actions
from dealer_console.ui.felt.view import TableView

_DIGIT_RANKS = frozenset((ACE, *range(2, 11)))


def showdown(view: TableView, hand: BragHand) -> Iterator[Action]:
    first = next(seat for seat in hand.live if ("show", str(seat)) in view.options)
    seats = sorted(hand.betting.seats)
    yield from rank_actions(lambda card: partial(_ranks, first, card))
    yield from _suits(first)
    yield Action(("s",), tr("Seat {seat} shows", seat=first), partial(_ranks, first), primary=True)
    yield Action(("enter",), tr("Show with suits"), _with_suits(first))
    yield Action(
        ("h",),
        tr("Seat {seat} mucks", seat=first),
        enter(f"muck {first}"),
        ("muck", str(first)) in view.options,
    )
    mucks = seat_actions(view, seats, lambda seat: enter(f"muck {seat}"), "muck")
    muck = Action(("f",), tr("Muck"), Choose(tr("Which seat mucks?"), mucks))
    shows = seat_actions(view, seats, partial(_ranks, named=True), "show")
    others = Choose(tr("Which seat?"), [*shows, replace(muck, keys=("f", "-"))])
    yield from (muck, Action(("+",), tr("Another seat shows"), others))
    yield from map(idle, (tr("Flush"), tr("Mixed"), tr("Rub out"), tr("Cancel")))
    yield from on_the_felt(shows)


def _show(seat: int, *words: object) -> EnterIntent:
    return enter(f"show {seat} {' '.join(map(str, words))}")


def _with_suits(seat: int, *cards: Card) -> AskCards:
    prompt = tr("Seat {seat} shows", seat=seat)
    return AskCards(
        prompt, CARDS, lambda held: _show(seat, *held), f"show {seat}", suits=True, cards=cards
    )


def _suits(seat: int, *cards: Card) -> Iterator[Action]:
    """They follow the first rank, and are dimmed at other times."""
    for suit, sign in SUIT_SIGNS.items():
        if len(cards) == 1:
            yield Action((suit,), sign, _with_suits(seat, Card(cards[0].rank, suit)), row="upper")
        else:
            yield replace(idle(sign), row="upper")


def _ranks(seat: int, *cards: Card, named: bool = False) -> Intent:
    """A pair cannot be a flush, so it needs no fourth key. A suit after one rank asks for all.

    Digits after a seat that was `named` may be an amount, so the third is held for a moment.
    """
    more = partial(_ranks, seat, named=named)
    whole = len(cards) == CARDS
    if whole and len(set(cards)) < CARDS:
        return _show(seat, *cards, MIXED)

    def offer(keys: tuple[str, ...], label: str, intent: Intent, now: bool) -> Action:
        return Action(keys, label, intent) if now else idle(label)

    doubtful = named and all(card.rank in _DIGIT_RANKS for card in cards)
    ranks = [
        replace(key, wary=doubtful and len(cards) == 1 and rank in _DIGIT_RANKS)
        for rank, key in zip(
            RANKS, rank_actions(lambda card: partial(more, *cards, card)), strict=True
        )
    ]
    shows = tr("Seat {seat} shows", seat=seat)
    mucks = tr("Seat {seat} mucks", seat=seat)
    actions = [
        *(replace(idle(key.label), row="upper") if whole else key for key in ranks),
        *map(idle, (shows, tr("Show with suits"), mucks, tr("Muck"), tr("Another seat shows"))),
        offer(("f", "+"), tr("Flush"), _show(seat, *cards, FLUSH), whole),
        offer(("u", "-"), tr("Mixed"), _show(seat, *cards, MIXED), whole),
        *_suits(seat, *cards),
        Action(("backspace",), tr("Rub out"), partial(more, *cards[:-1]) if cards else None),
    ]
    if doubtful and not whole:
        actions.append(Action(("enter",), "", Retract(Illegal("key-no-amount-now"), 0), row=None))
    prompt = tr("Flush or mixed?") if whole else shows
    return Choose(prompt, actions, f"show {seat}", cards)
