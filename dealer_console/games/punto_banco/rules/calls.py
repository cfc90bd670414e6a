"""What the dealer announces once the cards are coming out."""

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.spots import BANCO, HANDS, PUNTO, TIE, spot_name


def call_for(coup: PuntoCoup) -> Phrase:
    due = coup.due
    if due is None:
        return result_of(coup)
    if not coup.dealt:
        return phrase("punto-banco-call-card", hand=spot_name(due))
    if due == BANCO and coup.puntos_third is None:
        return phrase("punto-banco-call-stood", punto=coup.total(PUNTO), banco=coup.total(BANCO))
    return phrase("punto-banco-call-draws", hand=spot_name(due), total=coup.total(due))


def result_of(coup: PuntoCoup) -> Phrase:
    low, high = sorted(map(coup.total, HANDS))
    if coup.winner == TIE:
        return phrase("punto-banco-call-tie", total=high)
    return phrase("punto-banco-call-wins", hand=spot_name(coup.winner), high=high, low=low)
