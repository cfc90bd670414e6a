"""Banque: the call on each side's cards, each side's result, the payouts and the commission."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.payouts import OUTCOMES, reason_for, result_of
from dealer_console.games.baccarat_banque.rules.places import BOTH, PLAYING_ORDER, SIDES, place_name
from dealer_console.practice.players import Turn
from dealer_console.practice.training.questions import Course, Question, both, payment

_CALLS = {
    call: phrase(f"training-{call}") for call in ("must-draw", "may-draw", "must-stand", "natural")
}
_RESULTS = {result: phrase(f"training-{word}") for result, word in OUTCOMES.items()}
_KINDS = (
    *(f"call-{call}" for call in _CALLS),
    *("winner-two", "winner-three", "winner-push"),
    *("pay-side", "pay-both", "commission"),
)


def _face_up(turns: Sequence[Turn]) -> list[str]:
    """Each hand shows before it decides, so that the trainee can apply the drawing rule."""
    entries = [turn.entry for turn in turns]
    last = turns[-1].after
    assert isinstance(last, BanqueHand)
    if last.coup.natural:
        return entries

    def order(entry: str) -> tuple[int, bool]:
        verb, who, *_ = entry.split()
        return (-1, False) if verb == "bet" else (PLAYING_ORDER.index(who), verb != "show")

    return sorted(entries, key=order)


def _ask(states: Sequence[BanqueHand], rng: Random) -> Iterator[Question]:
    for before, hand in pairwise(states):
        for place in hand.coup.shown.keys() - before.coup.shown.keys():
            if not before.coup.natural and (place != BANK or hand.coup.natural):
                yield _call(hand, place)
    last = states[-1]
    assert last.settlement
    yield from (_result(last, side) for side in SIDES)
    for (spot, _), line in zip(last.stakes.bets, last.settlement.payouts, strict=False):
        who = bettor_name(spot.who)
        if spot.side == BOTH:
            question, prompt = (
                payment("pay-both", last, who, line),
                phrase("training-ask-both", who=who),
            )
            yield question if line.net < 0 else question._replace(prompt=prompt)
        elif line.net > 0:
            yield payment("pay-side", last, who, line)
    for line in last.settlement.payouts:
        if line.party == HOUSE:
            prompt = phrase("training-ask-commission")
            yield Question("commission", last, prompt, line.net, line.reason, place=f"hand:{BANK}")


def _call(hand: BanqueHand, place: str) -> Question:
    call, name = hand.coup.duty(place), place_name(place)
    kind = "natural" if hand.coup.natural or call is None else call
    count = phrase("training-rule-points", who=name, total=hand.coup.total(place))
    return Question(
        f"call-{kind}",
        hand,
        phrase("training-ask-draw", who=name),
        _CALLS[kind],
        both(count, phrase("training-rule-draw")),
        (*_CALLS.values(),),
        f"hand:{place}",
    )


def _result(hand: BanqueHand, side: str) -> Question:
    coup, result = hand.coup, result_of(hand.coup, side)
    drew = coup.thirds.get(side) or coup.thirds.get(BANK)
    return Question(
        f"winner-{'push' if not result else 'three' if drew else 'two'}",
        hand,
        phrase("training-ask-side", who=place_name(side)),
        _RESULTS[result],
        reason_for(coup, side),
        (*_RESULTS.values(),),
        f"hand:{side}",
    )


COURSE = Course(_KINDS, _ask, _face_up)
