"""Set i mig: who must show, the bank's call, and then each hand's winner and payout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import Payout
from dealer_console.games.set_i_mig.rules import calls
from dealer_console.games.set_i_mig.rules.hand import SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import HALVES, SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.piles import Pile
from dealer_console.games.set_i_mig.rules.table import CardPlay
from dealer_console.practice.training.questions import Course, Question, neighbours, payment

_KINDS = (
    *("call-show", "call-bank"),
    *("winner-totals", "winner-tie", "winner-over"),
    *("pay-single", "pay-double", "take-double", "pay-split"),
)
_BANK = phrase("party-bank")
_NEARLY_THERE = 10
"""Halves face up, from which it is worth asking whether the player must show."""
_FIGURE = Card(min(HALVES, key=HALVES.__getitem__))


def _ask(states: Sequence[SetIMigHand], rng: Random) -> Iterator[Question]:
    for before, hand in pairwise(states):
        held, drew = hand.table.current, len(hand.cards) > len(before.cards)
        if drew and held and held.has_down and held.total >= _NEARLY_THERE:
            yield _show_or_play(hand)
    last = states[-1]
    assert last.settlement
    if not last.table.bank.has_down:
        yield _banks_call(last, rng)
    for index, line in enumerate(last.settlement.payouts):
        name = calls.hand_name(last.table, index)
        yield _winner(last, index, name, line)
        yield payment(_payout_kind(last.table, line), last, name, line)


def _show_or_play(hand: SetIMigHand) -> Question:
    turn = hand.table.turn
    assert turn is not None
    held, name = hand.table.hands[turn], calls.hand_name(hand.table, turn)
    return Question(
        "call-show",
        hand,
        phrase("training-ask-call"),
        hand.describe().call,
        phrase("training-rule-show", total=points(held.total)),
        (phrase("set-i-mig-call-turn", hand=name), phrase("set-i-mig-call-show", hand=name)),
        f"seat:{held.seat}",
    )


def _banks_call(hand: SetIMigHand, rng: Random) -> Question:
    table, call = hand.table, hand.describe().call
    # Figures count a half each, so piles of them make every total that a bank can have.
    banks = (Pile(cards=(_FIGURE,) * halves, stood=True) for halves in range(1, SET_I_MIG + 2))
    every_call = (calls.in_play(replace(table, bank=bank)).call for bank in banks)
    rule = phrase("training-rule-count", total=points(table.bank.total))
    prompt = phrase("training-ask-bank")
    return Question("call-bank", hand, prompt, call, rule, neighbours(call, every_call, rng))


def _winner(hand: SetIMigHand, index: int, name: Phrase, line: Payout) -> Question:
    held, bank = hand.table.hands[index], hand.table.bank
    kind = "over" if held.over or bank.over else "tie" if held.total == bank.total else "totals"
    return Question(
        f"winner-{kind}",
        hand,
        phrase("training-ask-against-bank", who=name),
        name if line.net > 0 else _BANK,
        line.reason,
        (name, _BANK),
        f"seat:{held.seat}",
    )


def _payout_kind(table: CardPlay, line: Payout) -> str:
    if abs(line.net) > line.stake:
        return "pay-double" if line.net > 0 else "take-double"
    return "pay-split" if len(table.hands_of(int(line.party))) > 1 else "pay-single"


COURSE = Course(_KINDS, _ask)
