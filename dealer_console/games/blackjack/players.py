"""How people play blackjack: roughly by the book, and now and then on a hunch."""

from collections.abc import Iterator

from dealer_console.engine.cards import Card
from dealer_console.engine.money import brief
from dealer_console.games.blackjack.rules.boxes import BoxHand
from dealer_console.games.blackjack.rules.counting import is_two_card_21, points
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.practice.players.habits import Deal, Habits, nearest

_HUNCH, _SIDE_BET, _INSURES = 0.03, 0.2, 0.3
_SIDE_RETURN = 0.94
"""What the simulated side bets give back of each unit, whatever their odds."""


def _play(deal: Deal[BlackjackHand]) -> Iterator[str]:
    stakes = deal.hand.stakes
    for box, bet in deal.bets.items():
        yield f"bet {box} {brief(nearest(bet, stakes.wagers.limits.amounts))}"
        for side in stakes.side_odds:
            if deal.chance(_SIDE_BET):
                yield f"side {box} {side} {brief(nearest(bet // 5, stakes.side_limits.amounts))}"
    while deal.hand.stage in ("betting", "dealing"):
        yield f"deal {deal.shoe.draw()}"
    if deal.hand.stage == "sides":
        yield " ".join(["sides", *_side_wins(deal)])
    for number in deal.hand.stakes.bets if deal.hand.may_insure else ():
        if deal.chance(_INSURES) and (half := deal.hand.stakes.insurable(number).high):
            yield f"insure {number} {brief(half)}"
    hole: list[Card] = []
    if deal.hand.stage == "peek":
        hole.append(deal.shoe.draw())
        found = is_two_card_21((*deal.hand.round.dealer, *hole))
        yield f"peek {hole[0]}" if found and not deal.chance(deal.careless) else "peek"
    while not deal.hand.settlement:
        if deal.hand.stage == "playing":
            yield _decision(deal)
        else:
            yield f"deal {hole.pop() if hole and deal.hand.stage == 'dealer' else deal.shoe.draw()}"


def _side_wins(deal: Deal[BlackjackHand]) -> Iterator[str]:
    """The rules do not know what wins a side bet, so chance alone decides."""
    stakes = deal.hand.stakes
    for box, side in stakes.side_bets:
        odds = deal.rng.choice(stakes.side_odds[side])
        if deal.chance(_SIDE_RETURN / (odds + 1)):
            yield f"{box}{side}={odds}"


def _decision(deal: Deal[BlackjackHand]) -> str:
    cards = deal.hand.round
    hand = cards.hands[cards.turn or 0]
    offered = {option.words[0]: option.cards for option in deal.hand.options()}
    play = next(play for play in _by_the_book(hand, cards.up) if play in offered)
    if 12 <= hand.count.total <= 16 and deal.chance(_HUNCH):
        play = "stand" if play == "hit" else "hit"
    return f"{play} {hand.box} {deal.shoe.draw()}" if offered[play] else f"{play} {hand.box}"


def _by_the_book(hand: BoxHand, up: int) -> Iterator[str]:
    """The plays that a hand would like, the best first."""
    (total, soft), first, weak = hand.count, points(hand.cards[0]), 2 <= up <= 6
    if first in (1, 8) or (weak and first in (2, 3, 6, 7, 9)):
        yield "split"
    if not soft and total in (15, 16) and up == 10:
        yield "surrender"
    if soft:
        doubles = total <= 18 and up in (5, 6)
    else:
        doubles = (total in (10, 11) and 2 <= up <= 9) or (total == 9 and 3 <= up <= 6)
    if doubles:
        yield "double"
    stands_on = (18 if 2 <= up <= 8 else 19) if soft else 12 + (up < 4) if weak else 17
    yield "stand" if total >= stands_on else "hit"


HABITS = Habits(
    play=_play,
    next_move=lambda seating, rules, chips, rng: None,
    least_bet=lambda rules: BlackjackHand.under(rules).stakes.wagers.limits.amounts.low,
    bet_sizes=(1, 1, 2, 2, 3, 5),
    reserve=4,
    crowd=(1, 7),
)
