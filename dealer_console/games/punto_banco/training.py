"""Punto banco: each hand's draw, who wins, and each winning wager's payout."""

from collections.abc import Iterator, Sequence
from random import Random

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.punto_banco.rules.calls import result_of
from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.spots import BANCO, PAIRS, PUNTO, TIE, spot_name
from dealer_console.practice.training.questions import Course, Question, payment

_DRAW, _STAND, _NATURAL = _CALLS = tuple(
    phrase(f"training-{call}") for call in ("must-draw", "must-stand", "natural")
)
_PAYMENTS = {PUNTO: "even", BANCO: "banco", TIE: "tie", **dict.fromkeys(PAIRS, "pair")}
_KINDS = (
    *(f"call-{what}" for what in ("natural", "punto", "banco-stood", "banco-third")),
    *("winner-two", "winner-three"),
    *(f"pay-{what}" for what in dict.fromkeys(_PAYMENTS.values())),
)


def _ask(states: Sequence[PuntoBancoHand], rng: Random) -> Iterator[Question]:
    for hand in states:
        if hand.coup.dealt and len(hand.coup.banco) == 2:
            yield from _calls(hand)
    last = states[-1]
    assert last.settlement
    kind = "winner-two" if len(last.cards) == 4 else "winner-three"
    winners = tuple(map(spot_name, (PUNTO, TIE, BANCO)))
    winner, prompt = spot_name(last.coup.winner), phrase("training-ask-winner")
    yield Question(kind, last, prompt, winner, result_of(last.coup), winners)
    for line in last.settlement.payouts:
        if line.net > 0:
            who, spot = bettor_name(line.party), spot_name(line.wager)
            wager = phrase("punto-banco-ask-wager", who=who, spot=spot)
            yield payment(f"pay-{_PAYMENTS[line.wager]}", last, wager, line)


def _calls(hand: PuntoBancoHand) -> Iterator[Question]:
    coup = hand.coup
    punto, banco = coup.total(PUNTO), coup.total(BANCO)

    def call(kind: str, who: str, rule: Phrase) -> Question:
        answer = _NATURAL if coup.natural else _DRAW if coup.due == who else _STAND
        prompt = phrase("training-ask-draw", who=spot_name(who))
        return Question(f"call-{kind}", hand, prompt, answer, rule, _CALLS, f"hand:{who}")

    if coup.natural:
        yield call("natural", PUNTO, phrase("punto-banco-rule-natural", punto=punto, banco=banco))
    elif (third := coup.puntos_third) is not None:
        yield call("banco-third", BANCO, phrase("punto-banco-rule-third", total=banco, third=third))
    else:
        yield call("punto", PUNTO, phrase("punto-banco-rule-punto", total=punto))
        if coup.due != PUNTO:
            yield call("banco-stood", BANCO, phrase("punto-banco-rule-stood", total=banco))


COURSE = Course(_KINDS, _ask, rules=("chip", "banco_pays", "commission", "tie_pays"))
