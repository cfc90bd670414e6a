"""How people play Red Dog."""

from collections.abc import Iterator

from dealer_console.engine.money import brief
from dealer_console.games.red_dog.rules import RedDog
from dealer_console.games.red_dog.rules.hand import RedDogHand
from dealer_console.practice.players.habits import Deal, Habits, nearest

_WIDE_SPREAD = 7


def _play(deal: Deal[RedDogHand]) -> Iterator[str]:
    for box, bet in deal.bets.items():
        yield f"bet {box} {brief(nearest(bet, deal.hand.wagers.limits.amounts))}"
    yield f"deal {deal.shoe.draw()}"
    yield f"deal {deal.shoe.draw()}"
    if spread := deal.hand.spread:
        for number, bet in deal.hand.wagers.bets.items():
            if deal.chance(0.9 if spread >= _WIDE_SPREAD else 0.04):
                yield f"raise {number} {brief(bet)}"
    yield f"deal {deal.shoe.draw()}"


HABITS = Habits(
    play=_play,
    next_move=lambda seating, rules, chips, rng: None,
    least_bet=lambda rules: RedDog().start(rules).wagers.limits.amounts.low,
    bet_sizes=(1, 1, 2, 2, 3, 5),
    reserve=2,
    crowd=(1, 6),
)
