"""How people play Baccarat Banque."""

from collections.abc import Iterator, Mapping
from random import Random

from dealer_console.engine.money import brief
from dealer_console.engine.nines import count, is_natural
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import (
    BACKINGS,
    DEALING_ORDER,
    LEFT,
    RIGHT,
    SEATS_OF,
    SIDES,
    BanqueSpot,
)
from dealer_console.games.baccarat_banque.rules.points import duty_on
from dealer_console.games.baccarat_banque.rules.seating import BanqueSeating
from dealer_console.practice.players.habits import Deal, Habits, PlayerMove, nearest

_BANKS_IN_BETS = (50, 80, 100, 150)
_SPENT_BANK_IN_BETS = 15


def _play(deal: Deal[BanqueHand]) -> Iterator[str]:
    for seat, bet in deal.bets.items():
        own = RIGHT if int(seat) in SEATS_OF[RIGHT] else LEFT
        spot = BanqueSpot(seat, own if deal.chance(0.8) else deal.rng.choice(BACKINGS))
        if amount := nearest(bet, deal.hand.stakes.amounts(spot)):
            yield f"bet {seat} {spot.side} {brief(amount)}"
    held = {place: (deal.shoe.draw(), deal.shoe.draw()) for place in DEALING_ORDER}

    def show(place: str) -> str:
        return f"show {place} {held[place][0]} {held[place][1]}"

    def decide(place: str) -> str:
        duty = duty_on(count(held[place]))
        draws = duty == "must-draw" or (duty == "may-draw" and deal.chance(0.6))
        if place != BANK and deal.chance(deal.careless):
            draws = not draws
        return f"hit {place} {deal.shoe.draw()}" if draws else f"stand {place}"

    naturals = [place for place, cards in held.items() if is_natural(count(cards))]
    if naturals and not deal.chance(deal.careless):
        yield show(naturals[0])
    else:
        yield from map(decide, SIDES)
        yield show(BANK)
        yield decide(BANK)
    yield from map(show, deal.hand.coup.face_down)


def _least_bet(rules: str) -> int:
    return BanqueHand.under(rules).stakes.wagers.limits.amounts.low


def _next_move(
    seating: BanqueSeating, rules: str, chips: Mapping[str, int], rng: Random
) -> PlayerMove | None:
    least, tenure = _least_bet(rules), seating.tenure
    if tenure and tenure.put_in:
        spent = tenure.bank < _SPENT_BANK_IN_BETS * least
        if spent or tenure.who not in chips or (tenure.hands > 15 and rng.random() < 0.03):
            return PlayerMove("retire")
    for number in sorted(seating.occupied):
        if str(number) not in chips:
            return PlayerMove(f"leave {number}")
    for seat in chips:
        if int(seat) not in seating.occupied:
            return PlayerMove(f"sit {seat}")
    if len(chips) < 2 or (tenure and tenure.put_in):
        return None
    return _find_banker(seating, list(chips), least, rng)


def _find_banker(seating: BanqueSeating, seats: list[str], least: int, rng: Random) -> PlayerMove:
    bank = least * rng.choice(_BANKS_IN_BETS)
    if seating.tenure:
        return PlayerMove(f"add {brief(bank)}", seating.tenure.who, bank)
    if not seating.bids and rng.random() < 0.5:
        return PlayerMove("lot")
    leader, best = seating.ranked_bids[0] if seating.bids else ("", 0)
    if bank <= best:
        return PlayerMove("award", leader, best)
    return PlayerMove(f"bid {rng.choice([seat for seat in seats if seat != leader])} {brief(bank)}")


HABITS = Habits(
    _play, _next_move, _least_bet, (1, 1, 2, 2, 3, 5), reserve=1, crowd=(3, 8), can_be_flagged=True
)
