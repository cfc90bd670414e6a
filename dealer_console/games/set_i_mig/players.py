"""How people play Set i mig."""

from collections.abc import Iterator, Mapping
from random import Random

from dealer_console.engine.cards import Card
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import allowed
from dealer_console.games.set_i_mig.rules import SetIMig
from dealer_console.games.set_i_mig.rules.hand import SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import FIGURE, HALVES, SET_I_MIG
from dealer_console.games.set_i_mig.rules.piles import PlayerHand
from dealer_console.games.set_i_mig.rules.seating import SetIMigSeating
from dealer_console.practice.players.habits import Deal, Habits, PlayerMove, nearest

_STANDS_ON = 10
"""Halves: five."""
_BANK_IN_BETS = 100


def _play(deal: Deal[SetIMigHand]) -> Iterator[str]:
    for seat, bet in deal.bets.items():
        if seat != deal.hand.banker:
            yield f"bet {seat} {brief(nearest(bet, deal.hand.wagers.limits.amounts))}"
    down = {hand.seat: [deal.shoe.draw()] for hand in deal.hand.table.hands}
    banks_card = deal.shoe.draw()
    while hand := deal.hand.table.current:
        yield _decide(deal, hand, down[hand.seat])
    yield f"show bank {banks_card}"
    while not (bank := deal.hand.table.bank).ended:
        draws = bank.total < _STANDS_ON and deal.shoe.cards
        yield f"hit bank {deal.shoe.draw()}" if draws else "stand bank"
    for number, cards in down.items():
        yield from (f"show {number} {card}" for card in cards)


def _decide(deal: Deal[SetIMigHand], hand: PlayerHand, down: list[Card]) -> str:
    """`down` holds the seat's hidden cards, the current hand's last."""
    seat = hand.seat
    total = hand.total + (HALVES[down[-1].rank] if hand.has_down else 0)
    only_figures = len(hand.cards) > 1 and total == FIGURE * len(hand.cards)
    owns_up = total >= SET_I_MIG and not deal.chance(deal.careless)
    if hand.has_down and (hand.must_show or owns_up or only_figures):
        return f"show {seat} {down.pop()}"
    if only_figures and allowed(deal.hand.table.split, seat) and deal.chance(0.7):
        return f"split {seat}"
    if total >= _STANDS_ON + deal.chance(0.2) or not deal.shoe.cards:
        return f"stand {seat}"
    doubling = f"raise {seat} {brief(hand.bet)}"
    eager = total == FIGURE and not hand.waiting and deal.chance(0.25)
    if eager and allowed(deal.hand.apply, doubling.split()):
        return doubling
    if hand.has_down:
        return f"hit {seat} {deal.shoe.draw()}"
    down.append(deal.shoe.draw())
    return f"hit {seat}"


def _least_bet(rules: str) -> int:
    return SetIMig().start(rules).wagers.limits.amounts.low


def _next_move(
    seating: SetIMigSeating, rules: str, chips: Mapping[str, int], rng: Random
) -> PlayerMove | None:
    """The house banks, but now and then a player does for a few hands."""
    if seating.banker:
        gives_up = seating.banker not in chips or len(chips) < 2 or rng.random() < 0.06
        return PlayerMove("banker house") if gives_up else None
    if len(chips) > 1 and rng.random() < 0.002:
        seat = rng.choice(list(chips))
        return PlayerMove(f"banker {seat}", seat, _BANK_IN_BETS * _least_bet(rules))
    return None


HABITS = Habits(
    _play, _next_move, _least_bet, (1, 2, 2, 3, 5, 5), reserve=4, crowd=(2, 4), can_be_flagged=True
)
