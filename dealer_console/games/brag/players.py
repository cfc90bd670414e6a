"""How people play Three Card Brag."""

from collections.abc import Iterator, Mapping
from random import Random

from dealer_console.engine.cards import ACE, QUEEN, Card
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import allowed
from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.ranking import HandKind, strength_of
from dealer_console.games.brag.rules.seating import BragSeating
from dealer_console.games.brag.rules.seats import CARDS
from dealer_console.games.brag.rules.stakes import read_stakes
from dealer_console.practice.players.habits import Deal, Habits, PlayerMove


def _play(deal: Deal[BragHand]) -> Iterator[str]:
    held = {seat: [deal.shoe.draw() for _ in range(CARDS)] for seat in deal.hand.live}
    while seat := deal.hand.turn:
        if deal.hand.stage is Stage.DRAW:
            yield f"draw {seat} {_change(deal, seat, held[seat])}"
        elif seat not in deal.hand.looked and deal.chance(0.7):
            yield f"look {seat}"
        else:
            yield f"{_action(deal, seat, held[seat])} {seat}"
    for seat in deal.hand.live:
        pots, _, shown, *_ = deal.hand.showdown
        beaten = any(other > strength_of(held[seat]) for other in shown.values())
        if beaten and len(pots) == 1 and deal.chance(0.5):
            yield f"muck {seat}"
        else:
            yield f"show {seat} {' '.join(map(str, held[seat]))}"


def _action(deal: Deal[BragHand], seat: int, cards: list[Card]) -> str:
    hand, strength = deal.hand, strength_of(cards)
    blind, first = seat not in hand.looked, hand.stage is Stage.FIRST_ROUND
    raises = deal.chance(0.04 + 0.2 * min(strength.kind, HandKind.RUN) * (2 if first else 1))
    if raises and deal.chance(0.8) and allowed(hand.betting.raise_, seat, blind):
        return "raise"
    if hand.betting.to_call(seat, blind) == 0:
        return "check"
    good = strength.kind > HandKind.HIGH_CARD or strength.lead >= (QUEEN if first else ACE)
    return "call" if blind or good or deal.chance(0.1) else "fold"


def _change(deal: Deal[BragHand], seat: int, cards: list[Card]) -> int:
    """Change the cards that do not help, and say how many."""
    strength = strength_of(cards)
    if seat not in deal.hand.looked:
        kept = cards[: deal.rng.randint(1, CARDS)]
    elif strength.kind > HandKind.PAIR:
        kept = list(cards)
    else:
        kept = [card for card in cards if card.rank == strength.lead]
    cards[:] = kept + [deal.shoe.draw() for _ in range(CARDS - len(kept))]
    return CARDS - len(kept)


def _next_move(
    seating: BragSeating, rules: str, chips: Mapping[str, int], rng: Random
) -> PlayerMove | None:
    stakes = read_stakes(rules)
    for number in seating.players:
        if str(number) not in chips:
            return PlayerMove(f"leave {number}")
    for seat, held in chips.items():
        player = seating.players.get(int(seat))
        if player is None or player.stack == 0:
            stack = min(max(held, stakes.least_buy_in), stakes.most_buy_in)
            return PlayerMove(f"{'top-up' if player else 'sit'} {seat} {brief(stack)}", seat, stack)
    return None


HABITS = Habits(
    play=_play,
    next_move=_next_move,
    least_bet=lambda rules: read_stakes(rules).big_blind,
    bet_sizes=(1,),
    reserve=0,
    crowd=(3, 6),
)
