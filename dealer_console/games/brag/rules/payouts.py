"""Settling a hand of Brag: what each seat nets, and why."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dealer_console.engine.irregularities import DEAD_HAND
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import HOUSE, Payout, Settlement, settle
from dealer_console.games.brag.rules.betting import BettingRound
from dealer_console.games.brag.rules.pots import Pot, uncalled
from dealer_console.games.brag.rules.ranking import Strength

_FOLDED = phrase("brag-why-folded")
_DEAD = phrase("brag-why-dead")
_MUCKED = phrase("brag-why-mucked")
_UNCONTESTED = phrase("brag-why-uncontested")


class Award(NamedTuple):
    """A pot as it is pushed: what each winner takes of it, and why."""

    pot: Phrase
    shares: dict[int, int]
    why: Phrase


def pot_name(index: int, pots: int) -> Phrase:
    if index:
        return phrase("brag-side-pot", number=index)
    return phrase("brag-main-pot") if pots > 1 else phrase("brag-pot")


def award(pots: Sequence[Pot], shown: Mapping[int, Strength], chip: int) -> tuple[Award, ...]:
    awards = []
    for index, pot in enumerate(pots):
        shares = pot.shares(shown, chip)
        awards.append(Award(pot_name(index, len(pots)), shares, _why(pot, shares, shown)))
    return tuple(awards)


def _why(pot: Pot, shares: Mapping[int, int], shown: Mapping[int, Strength]) -> Phrase:
    if len(pot.claimants) == 1:
        return _UNCONTESTED
    *_, second, best = sorted([shown[number] for number in pot.claimants])
    if len(shares) > 1:
        if len(set(shares.values())) > 1:
            return phrase("brag-why-split-odd", hand=best.name)
        return phrase("brag-why-split", hand=best.name)
    if best.tops_its_kind and best.kind == second.kind:
        return phrase("brag-why-tops", hand=best.name, other=second.name)
    return phrase("brag-why-beats", hand=best.name, other=second.name)


def settlement_of(
    betting: BettingRound,
    pots: Sequence[Pot],
    awards: Sequence[Award],
    shown: Mapping[int, Strength],
    mucked: Sequence[int],
    dead: Sequence[int],
) -> Settlement:
    back = uncalled(betting)
    beaten_by: dict[int, Phrase] = {}
    for claimed, awarded in zip(pots, awards, strict=True):
        if (winner := next(iter(awarded.shares))) in shown:
            beaten_by |= dict.fromkeys(claimed.claimants, shown[winner].name)
    lines = []
    for number, seat in sorted(betting.seats.items()):
        stake, taken, reason = seat.paid - back.get(number, 0), 0, None
        for pot, shares, why in awards:
            if number in shares:
                taken += shares[number]
                won = phrase("brag-why-pot", pot=pot, amount=shares[number], why=why)
                reason = _and(reason, won)
        if reason is None and number in dead:
            reason = _DEAD
        if reason is None and number in shown:
            reason = phrase("brag-why-loses", hand=shown[number].name, other=beaten_by[number])
        if reason is None and number in betting.live:
            reason = _MUCKED if number in mucked else _UNCONTESTED
        reason = reason or _FOLDED
        if number in back:
            reason = _and(reason, phrase("brag-why-uncalled", amount=back[number]))
        lines.append(Payout(str(number), stake, taken - stake, reason))
    if rake := sum([pot.rake for pot in pots]):
        total = rake + sum([pot.amount for pot in pots])
        lines.append(Payout(HOUSE, 0, rake, phrase("brag-why-rake", amount=total)))
    return settle(lines, rest_to=HOUSE, house_banked=False, flags=[DEAD_HAND] if dead else ())


def _and(first: Phrase | None, second: Phrase) -> Phrase:
    return phrase("brag-why-both", first=first, second=second) if first else second
