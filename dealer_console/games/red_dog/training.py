"""Red Dog: the call on two cards, who wins on the third, and each winning box's payout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from dealer_console.engine.cards import ACE, RANKS, Card
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.red_dog.rules.hand import RedDogHand
from dealer_console.practice.training.questions import Course, Question, neighbours, payment

_KINDS = (
    *(f"call-{what}" for what in ("spread", "ace", "pair", "no-game")),
    *(f"winner-{what}" for what in ("spread", "equal", "pair")),
    *(f"pay-{what}" for what in ("even", "odds", "raise", "prial")),
)
_WINNERS = {1: phrase("training-players"), -1: phrase("party-house"), 0: phrase("training-push")}


def _ask(states: Sequence[RedDogHand], rng: Random) -> Iterator[Question]:
    one, two = (next(hand for hand in states if len(hand.cards) == count) for count in (1, 2))
    yield _call(one, two, rng)
    last = states[-1]
    assert last.settlement
    if last is not two:
        yield _winner(last)
    for line in last.settlement.payouts:
        if line.net > 0:
            box = phrase("red-dog-place", seat=line.party)
            yield payment(f"pay-{_payout_kind(last, int(line.party))}", last, box, line)


def _call(one: RedDogHand, two: RedDogHand, rng: Random) -> Question:
    first, second = (card.rank_name for card in two.cards)
    if two.spread is None:
        kind, rule = "pair", phrase("training-rule-pair", odds=two.odds)
    elif two.settlement:
        kind, rule = "no-game", two.settlement.payouts[0].reason
    else:
        kind = "ace" if any(card.rank == ACE for card in two.cards) else "spread"
        rule = phrase(
            "training-rule-spread", first=first, second=second, spread=two.spread, odds=two.odds
        )
    call = two.describe().call
    choices = neighbours(call, _every_call(one), rng)
    return Question(f"call-{kind}", two, phrase("training-ask-call"), call, rule, choices)


def _every_call(one: RedDogHand) -> Iterator[Phrase]:
    """From a pair to the widest spread."""
    lowest = replace(one, cards=(Card(min(RANKS)),))
    return (lowest.apply(("deal", str(Card(rank)))).describe().call for rank in sorted(RANKS))


def _winner(hand: RedDogHand) -> Question:
    assert hand.settlement
    line, (first, second, third) = hand.settlement.payouts[0], hand.cards
    equal = third.rank in (first.rank, second.rank)
    kind = "pair" if hand.spread is None else "equal" if equal else "spread"
    winner, prompt = _WINNERS[(line.net > 0) - (line.net < 0)], phrase("training-ask-winner")
    return Question(f"winner-{kind}", hand, prompt, winner, line.reason, (*_WINNERS.values(),))


def _payout_kind(hand: RedDogHand, box: int) -> str:
    if hand.spread is None:
        return "prial"
    return "raise" if hand.raises.get(box) else "even" if hand.odds == 1 else "odds"


COURSE = Course(_KINDS, _ask)
