"""What the dealer announces once the cards are out."""

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.coup import Coup
from dealer_console.games.baccarat_banque.rules.payouts import OUTCOMES, result_of
from dealer_console.games.baccarat_banque.rules.places import SIDES, place_name


def call_for(coup: Coup) -> Phrase:
    if coup.over:
        results = {side: _result(coup, side) for side in SIDES}
        return phrase("banque-call-result", bank=coup.total(BANK), **results)
    if coup.turn:
        return _decision(coup, coup.turn)
    hand = place_name(coup.face_down[0])
    if coup.natural:
        return phrase("banque-call-natural", total=coup.total(coup.natural), hand=hand)
    return phrase("banque-call-show", hand=hand)


def _decision(coup: Coup, hand: str) -> Phrase:
    name = place_name(hand)
    if hand in coup.face_down:
        return phrase("banque-call-ask", hand=name)
    duty = coup.duty(hand) or "may-draw"
    return phrase(f"banque-call-{duty}", hand=name, total=coup.total(hand))


def _result(coup: Coup, side: str) -> Phrase:
    outcome = OUTCOMES[result_of(coup, side)]
    return phrase(f"banque-side-{outcome}", side=place_name(side), total=coup.total(side))
