"""Settling a punto banco wager, rightly and wrongly."""

from collections.abc import Iterator

from dealer_console.engine.money import WHOLE_PERCENT, net_at
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import Mispay, Payout, misjudged
from dealer_console.games.punto_banco.rules.calls import result_of
from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.pay_table import (
    BANCO_SIX,
    PAIR_ODDS,
    PuntoPayTable,
    ending_of,
)
from dealer_console.games.punto_banco.rules.spots import (
    BANCO,
    PAIRS,
    PUNTO,
    TIE,
    PuntoSpot,
    spot_name,
)

_SIDE_ODDS = (8, 9, PAIR_ODDS)


def payout(spot: PuntoSpot, bet: int, coup: PuntoCoup, pays: PuntoPayTable) -> Payout:
    """One wager's result, once the coup is over."""
    who, on = spot
    if on in PAIRS:
        won = coup.has_pair(PAIRS[on])
        net = PAIR_ODDS * bet if won else -bet
        first, second = (card.rank_name for card in coup.cards_of(PAIRS[on])[:2])
        code = "punto-banco-why-pair" if won else "punto-banco-why-no-pair"
        reason = phrase(code, spot=spot_name(on), first=first, second=second, odds=PAIR_ODDS)
        return Payout(who, bet, net, reason, on)
    ending = ending_of(coup.total(PUNTO), coup.total(BANCO))
    return Payout(who, bet, pays.net(on, bet, ending), _reason(on, coup, ending, pays), on)


def _reason(on: str, coup: PuntoCoup, ending: str, pays: PuntoPayTable) -> Phrase:
    result, spot = result_of(coup), spot_name(on)
    if on != coup.winner:
        code = "punto-banco-why-push" if ending == TIE else "punto-banco-why-loses"
        return phrase(code, result=result, spot=spot)
    if on == BANCO and pays.half_on_six and ending == BANCO_SIX:
        return phrase("punto-banco-why-half", result=result)
    if on == BANCO and not pays.half_on_six and pays.commission:
        rate = f"{pays.commission}/{WHOLE_PERCENT}"
        return phrase("punto-banco-why-commission", result=result, rate=rate)
    return phrase("punto-banco-why-wins", result=result, spot=spot, odds=int(pays.odds(on)))


def mispays(line: Payout, pays: PuntoPayTable) -> Iterator[Mispay]:
    """How a wager may have been mispaid, the likeliest first."""
    win = net_at(line.stake, pays.odds(line.wager), pays.chip)
    slips = [*(_wrong_odds(line, pays) if line.net > 0 else ()), *misjudged(line, win)]
    return (slip.of(spot_name(line.wager)) for slip in slips)


def _wrong_odds(line: Payout, pays: PuntoPayTable) -> Iterator[Mispay]:
    on, stake, net = line.wager, line.stake, line.net
    if on == BANCO and net < stake:
        yield Mispay("wrong-odds", line.party, net - stake, phrase("punto-banco-mispay-in-full"))
    elif on == PUNTO and (kept := stake - pays.net(BANCO, stake, BANCO)):
        yield Mispay("wrong-odds", line.party, kept, phrase("punto-banco-mispay-commission"))
    elif on == TIE or on in PAIRS:
        for odds in _SIDE_ODDS:
            if stake * odds != net:
                what = phrase("mispay-wrong-odds", paid=odds, due=net // stake)
                yield Mispay("wrong-odds", line.party, net - stake * odds, what)
