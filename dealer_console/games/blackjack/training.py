"""Blackjack: each hand's total, the dealer's draw, each result, and each winning wager's payout."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from dealer_console.engine.cards import ACE, Card
from dealer_console.engine.phrase import phrase
from dealer_console.games.blackjack.rules.counting import count
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.payouts import wager_name
from dealer_console.games.blackjack.rules.stages import hand_name, total_name
from dealer_console.practice.training.questions import Course, Question, neighbours, payment

_KINDS = (
    *("total-hard", "total-ace", "call-dealer", "call-dealer-ace", "winner-box"),
    *(f"pay-{what}" for what in ("even", "blackjack", "doubled", "extra")),
)
_DRAW, _STAND = _CALLS = (phrase("training-must-draw"), phrase("training-must-stand"))
_RESULTS = {1: phrase("training-wins"), 0: phrase("training-push"), -1: phrase("training-loses")}
_TOTALS = [phrase("cell-number", number=total) for total in range(4, 31)]


def _has_ace(cards: Sequence[Card]) -> bool:
    return any(card.rank == ACE for card in cards)


def _ask(states: Sequence[BlackjackHand], rng: Random) -> Iterator[Question]:
    for before, hand in pairwise(states):
        turn, dealer = before.round.turn, hand.round.dealer
        if before.stage == "playing" and turn is not None and hand.cards != before.cards:
            yield _total(hand, turn, rng)
        drawing = len(dealer) > max(len(before.round.dealer), 1) and not count(dealer).over
        if drawing and count(dealer).total >= 15 and any(one.live for one in hand.round.hands):
            yield _dealers_call(hand)
    yield from _settling(states[-1])


def _total(hand: BlackjackHand, index: int, rng: Random) -> Question:
    held = hand.round.hands[index]
    total = phrase("cell-number", number=held.count.total)
    return Question(
        "total-ace" if _has_ace(held.cards) else "total-hard",
        hand,
        phrase("blackjack-ask-total", who=hand_name(hand.round, index)),
        total,
        phrase("blackjack-rule-total"),
        neighbours(total, _TOTALS, rng),
        f"seat:{held.box}",
    )


def _dealers_call(hand: BlackjackHand) -> Question:
    dealer, hits = hand.round.dealer, hand.round.rules.hits_soft_17
    rule = "blackjack-rule-hits" if hits else "blackjack-rule-stands"
    return Question(
        "call-dealer-ace" if _has_ace(dealer) else "call-dealer",
        hand,
        phrase("training-ask-draw", who=phrase("blackjack-dealer")),
        _STAND if hand.settlement else _DRAW,
        phrase(rule, total=total_name(count(dealer))),
        _CALLS,
        "hand:dealer",
    )


def _settling(last: BlackjackHand) -> Iterator[Question]:
    assert last.settlement
    cards, index = last.round, 0
    for line in last.settlement.payouts:
        kind, who = "extra", phrase("blackjack-place", seat=line.party)
        if name := wager_name(line.wager):
            who = phrase("blackjack-ask-wager", who=who, spot=name)
        else:
            held, who, index = cards.hands[index], hand_name(cards, index), index + 1
            doubled = held.doubled or held.split
            kind = "blackjack" if held.blackjack else "doubled" if doubled else "even"
            if held.live and not (cards.dealers_blackjack or count(cards.dealer).over):
                result = _RESULTS[(line.net > 0) - (line.net < 0)]
                prompt, choices = phrase("blackjack-ask-result", who=who), (*_RESULTS.values(),)
                place = f"seat:{held.box}"
                yield Question("winner-box", last, prompt, result, line.reason, choices, place)
        if line.net > 0:
            yield payment(f"pay-{kind}", last, who, line)


COURSE = Course(_KINDS, _ask, rules=("chip", "blackjack_pays", "soft_17"))
