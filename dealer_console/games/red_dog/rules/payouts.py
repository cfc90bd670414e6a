"""Settling a Red Dog box, rightly and wrongly."""

from collections.abc import Iterator, Sequence

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import Mispay, Payout
from dealer_console.games.red_dog.rules.pay_table import (
    PRIAL_ODDS,
    SPREADS,
    multiple,
    odds_for,
    spread_of,
)

_ALL_ODDS = sorted({PRIAL_ODDS, *map(odds_for, SPREADS)})


def multiple_of(cards: Sequence[Card]) -> int:
    """What one unit staked nets, once the cards have decided the hand."""
    return multiple(*(card.rank for card in cards)) if len(cards) == 3 else 0


def payout(box: int, stake: int, cards: Sequence[Card]) -> Payout:
    """A box's result, once the cards have decided the hand."""
    times = multiple_of(cards)
    return Payout(str(box), stake, stake * times, _reason(cards, times))


def _reason(cards: Sequence[Card], times: int) -> Phrase:
    first, second, last = cards[0].rank_name, cards[1].rank_name, cards[-1].rank_name
    spread = spread_of(cards[0].rank, cards[1].rank)
    if spread == 0:
        return phrase("red-dog-why-consecutive", first=first, second=second)
    if spread is None:
        if times:
            return phrase("red-dog-why-prial", odds=times)
        return phrase("red-dog-why-pair", first=first, third=last)
    if times < 0:
        return phrase("red-dog-why-outside", first=first, second=second, third=last)
    return phrase(
        "red-dog-why-between", first=first, second=second, third=last, spread=spread, odds=times
    )


def mispays(line: Payout, raised: int, table_odds: int) -> Iterator[Mispay]:
    """How a box may have been mispaid. `table_odds` is what a win would have paid."""
    party, stake, net = line.party, line.stake, line.net
    if net == 0:
        for odds in sorted({1, table_odds}):
            yield Mispay("push-paid", party, -stake * odds, phrase("mispay-push-paid", odds=odds))
        yield Mispay("push-taken", party, stake, phrase("mispay-push-taken"))
    elif net < 0:
        yield Mispay("loser-paid", party, net - stake * table_odds, phrase("mispay-loser-paid"))
    else:
        yield Mispay("winner-taken", party, net + stake, phrase("mispay-winner-taken"))
        for odds in sorted(_ALL_ODDS, key=lambda other: abs(other - table_odds)):
            if odds != table_odds:
                what = phrase("mispay-wrong-odds", paid=odds, due=table_odds)
                yield Mispay("wrong-odds", party, net - stake * odds, what)
    if raised:
        what = phrase("mispay-raise-missed", amount=raised)
        yield Mispay("raise-missed", party, net // stake * raised, what)
