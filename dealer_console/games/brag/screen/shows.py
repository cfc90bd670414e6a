"""The keys of a Brag showdown: three ranks for the next seat, and then flush or mixed."""

from collections.abc import Callable, Iterator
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
    Refused,
    Retract,
    enter,
    idle,
    on_the_felt,
    rank_actions,
    seat_keys,
    the_rest,
)
from dealer_console.ui.entry.betting import seat_actions
from dealer_console.ui.felt.view import TableView

_DIGIT_RANKS = frozenset((ACE, *range(2, 11)))
_FLUSH_KEYS, _MIXED_KEYS = ("f", "+"), ("u", "enter")


def showdown(view: TableView, hand: BragHand) -> Iterator[Action]:
    waiting = [seat for seat in hand.live if ("show", str(seat)) in view.options]
    first, seats = waiting[0], sorted(hand.betting.seats)
    ranks = partial(_ranks, waiting=waiting)
    yield from rank_actions(lambda card: partial(ranks, first, card))
    yield from _suits(first)
    yield Action(("s",), tr("Seat {seat} shows", seat=first), partial(ranks, first), primary=True)
    yield Action(("enter",), tr("Show with suits"), _with_suits(first))
    yield Action(
        ("h",),
        tr("Seat {seat} mucks", seat=first),
        enter(f"muck {first}"),
        ("muck", str(first)) in view.options,
    )
    mucks = seat_actions(view, seats, lambda seat: enter(f"muck {seat}"), "muck")
    muck = Action(("f",), tr("Muck"), Choose(tr("Which seat mucks?"), mucks))
    all_muck = partial(enter, *(f"muck {seat}" for seat in waiting))
    rest = the_rest(tr("The rest muck"), all_muck if hand.showdown.shown else None, "+ 8")
    shows = seat_actions(view, seats, partial(ranks, named=True), "show")
    on_keypad = [replace(muck, keys=("f", "-")), replace(rest, keys=("8",))]
    others = Choose(tr("Which seat?"), [*shows, *on_keypad])
    yield from (muck, Action(("+",), tr("Another seat shows"), others), rest)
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


def _ranks(seat: int, *cards: Card, waiting: list[int], named: bool = False) -> Intent:
    """A pair cannot be a flush, so it needs no fourth key, but habit may still say mixed.

    A suit after one rank asks for all. Digits after a seat that was `named` may be an amount, so
    the third is held for a moment.
    """
    more = partial(_ranks, seat, waiting=waiting, named=named)
    others = [other for other in waiting if other != seat]
    rub_out = Action(("backspace",), tr("Rub out"), partial(more, *cards[:-1]) if cards else None)
    if len(cards) == CARDS:
        paired = _ends_a_pair(*cards)
        return _show(seat, *cards, MIXED) if paired else _suited(seat, cards, rub_out, others)
    doubtful = named and all(card.rank in _DIGIT_RANKS for card in cards)
    ranks = [
        replace(
            key,
            wary=doubtful and len(cards) == 1 and rank in _DIGIT_RANKS,
            final=len(cards) == CARDS - 1,
            spare=_MIXED_KEYS if _ends_a_pair(*cards, Card(rank)) else (),
        )
        for rank, key in zip(
            RANKS, rank_actions(lambda card: partial(more, *cards, card)), strict=True
        )
    ]
    too_few = Refused(Illegal("key-three-ranks"), blocks=True)
    no_amount = Action(("enter",), "", Retract(Illegal("key-no-amount-now"), 0), row=None)
    actions = [
        *ranks,
        *([no_amount] if doubtful else []),
        *_lower_row(seat, others, lambda action: idle(action.label)),
        Action(_FLUSH_KEYS, tr("Flush"), too_few, offered=False),
        Action(_MIXED_KEYS, tr("Mixed"), too_few, offered=False),
        *_suits(seat, *cards),
        rub_out,
    ]
    return Choose(tr("Seat {seat} shows", seat=seat), actions, f"show {seat}", cards)


def _ends_a_pair(*cards: Card) -> bool:
    return len(cards) == CARDS > len(set(cards))


def _lower_row(seat: int, others: list[int], muck: Callable[[Action], Action]) -> list[Action]:
    """The showdown's buttons while a hand is keyed: dimmed, but for what `muck` makes of two."""
    return [
        idle(tr("Seat {seat} shows", seat=seat)),
        idle(tr("Show with suits")),
        muck(Action(("h",), tr("Seat {seat} mucks", seat=next(iter(others), seat)), None)),
        idle(tr("Muck")),
        idle(tr("Another seat shows")),
        muck(Action(("right",), tr("The rest muck"), None)),
    ]


def _suited(seat: int, cards: tuple[Card, ...], rub_out: Action, others: list[int]) -> Choose:
    """Flush or mixed? Going on to another seat, or to the next one's rank or muck, says mixed."""
    mixed = _show(seat, *cards, MIXED)

    def going_on(action: Action) -> Action:
        if others:
            return replace(action, intent=mixed, passes_on=True)
        return replace(idle(action.label), row=action.row)

    actions = [
        *map(going_on, rank_actions(lambda _: None)),
        *_lower_row(seat, others, going_on),
        *(going_on(Action(seat_keys(other)[1:], "", None, row=None)) for other in others),
        Action(_FLUSH_KEYS, tr("Flush"), _show(seat, *cards, FLUSH), final=True),
        Action(_MIXED_KEYS, tr("Mixed"), mixed, final=True),
        *_suits(seat, *cards),
        rub_out,
    ]
    return Choose(tr("Flush or mixed?"), actions, f"show {seat}", cards)
