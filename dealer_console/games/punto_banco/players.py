"""How people play punto banco."""

from collections.abc import Iterator

from dealer_console.engine.money import brief
from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.spots import BANCO, PAIRS, PUNTO, TIE
from dealer_console.practice.players.habits import Deal, Habits, nearest

_SIDE_BETS = {TIE: 0.15, **dict.fromkeys(PAIRS, 0.07)}
"""How often a player adds each."""


def _play(deal: Deal[PuntoBancoHand]) -> Iterator[str]:
    for seat, bet in deal.bets.items():
        sides = {on: bet // 5 for on, chance in _SIDE_BETS.items() if deal.chance(chance)}
        for on, cents in {BANCO if deal.chance(0.55) else PUNTO: bet, **sides}.items():
            yield f"bet {seat} {on} {brief(nearest(cents, deal.hand.limits(on).amounts))}"
    while deal.hand.coup.due:
        yield f"deal {deal.shoe.draw()}"


HABITS = Habits(
    play=_play,
    next_move=lambda seating, rules, chips, rng: None,
    least_bet=lambda rules: PuntoBancoHand.under(rules).wagers.limits.amounts.low,
    bet_sizes=(1, 1, 2, 2, 3, 5),
    reserve=2,
    crowd=(2, 8),
)
