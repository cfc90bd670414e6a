"""What the best play of one box is worth, by trying every play of every hand."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

from dealer_console.games.blackjack.rules.counting import TWENTY_ONE, count_points
from dealer_console.games.blackjack.rules.dealer_chances import (
    FINALS,
    VALUES,
    DealerChances,
    Values,
    plus,
)
from dealer_console.games.blackjack.rules.house import BlackjackRules

_LAST_HARD_HIT = 16


class BestPlay:
    """The worth of each play against one up card.

    A play is valued by its net on a unit bet, leaving out the loss of that unit to a dealer's
    blackjack, which no play but an early surrender can change. `beside` is a split's other card.
    """

    def __init__(self, dealer: DealerChances) -> None:
        self._dealer = dealer
        self._play, self._double = cache(self._hit_or_stand), cache(self._doubled)
        self._split_hand = cache(self._one_split_hand)

    def value(self, rules: BlackjackRules) -> float:
        """What a unit bet nets under this up card."""
        dealer, total = self._dealer, 0.0
        for low, high in combinations_with_replacement(VALUES, 2):
            ways = dealer.left(low, ()) * dealer.left(high, (low,)) * (1 if low == high else 2)
            total += ways * self._first_two((low, high), rules)
        return total / (dealer.size * (dealer.size - 1))

    def _first_two(self, hand: Values, rules: BlackjackRules) -> float:
        beaten, total = self._dealer.blackjack(hand), count_points(hand).total
        if total == TWENTY_ONE:
            return (1 - beaten) * float(rules.blackjack_pays)
        plays = [self._two_cards(hand, (), rules.may_double_on(total), rules.takes_all)]
        if hand[0] == hand[1] and rules.split_hands > 1:
            plays.append(self._split(hand[0], rules))
        if rules.may_surrender_against(self._dealer.up):
            holds = rules.surrender == "early" and not rules.hole_card
            plays.append(beaten - 0.5 if holds else -0.5 * (1 - beaten))
        return max(plays) - beaten

    def _stand(self, hand: Values, beside: Values) -> float:
        out, counted = plus(hand, *beside), count_points(hand)
        if counted.over:
            return self._dealer.blackjack(out) - 1
        *standing, over = self._dealer.finals(out)
        return over + sum(
            chance * ((counted.total > final) - (counted.total < final))
            for final, chance in zip(FINALS, standing, strict=False)
        )

    def _hit_or_stand(self, hand: Values, beside: Values) -> float:
        total, soft = count_points(hand)
        if total >= TWENTY_ONE or (total > _LAST_HARD_HIT and not soft):
            return self._stand(hand, beside)
        cards = self._dealer.next_cards(hand + beside)
        hit = sum(chance * self._play(plus(hand, value), beside) for value, chance in cards)
        return max(hit, self._stand(hand, beside)) if total > 11 else hit

    def _doubled(self, hand: Values, beside: Values) -> float:
        cards = self._dealer.next_cards(hand + beside)
        return 2 * sum(chance * self._stand(plus(hand, value), beside) for value, chance in cards)

    def _two_cards(self, hand: Values, beside: Values, may_double: bool, takes_all: bool) -> float:
        played = self._play(hand, beside)
        if not may_double or count_points(hand).total == TWENTY_ONE:
            return played
        lost = takes_all * self._dealer.blackjack(hand + beside)
        return max(played, self._double(hand, beside) - lost)

    def _one_split_hand(self, pair: int, rules: BlackjackRules) -> tuple[float, float]:
        """Its value when its second card is another of the pair, and when that is any other."""
        alike = unlike = others = 0.0
        for value, chance in self._dealer.next_cards((pair, pair)):
            hand = plus((pair,), value)
            if pair == 1:
                net = self._stand(hand, (pair,))
            else:
                doubles = rules.double_after_split and rules.may_double_on(count_points(hand).total)
                net = self._two_cards(hand, (pair,), doubles, rules.takes_all)
            net -= rules.takes_all * self._dealer.blackjack((*hand, pair))
            if value == pair:
                alike = net
            else:
                unlike, others = unlike + chance * net, others + chance
        return alike, unlike / others

    def _split(self, pair: int, rules: BlackjackRules) -> float:
        """Every hand is valued as the first would be. Only the chance of a resplit is followed."""
        dealer = self._dealer
        alike, unlike = self._split_hand(pair, rules._replace(split_hands=2, surrender="no"))

        def rest(waiting: int, hands: int, most: int) -> float:
            again = dealer.left(pair, (pair,) * hands) / (dealer.size - 2 * hands + waiting)
            if hands == most or not waiting:
                return waiting * (again * alike + (1 - again) * unlike)
            resplit, played = rest(waiting + 1, hands + 1, most), rest(waiting - 1, hands, most)
            return again * resplit + (1 - again) * (unlike + played)

        limits = range(2, (2 if pair == 1 else rules.split_hands) + 1)
        best = max(rest(2, 2, most) for most in limits)
        return best + rules.takes_all * dealer.blackjack((pair, pair))


@lru_cache(maxsize=1)
def _against_each_card(decks: int, hits_soft_17: bool) -> dict[int, BestPlay]:
    return {up: BestPlay(DealerChances(decks, up, hits_soft_17)) for up in VALUES}


def edges_by_up_card(rules: BlackjackRules) -> dict[int, float]:
    """The house's edge once the dealer shows each value, an ace being 1."""
    plays = _against_each_card(rules.decks, rules.hits_soft_17)
    return {up: -play.value(rules) for up, play in plays.items()}


def house_edge(rules: BlackjackRules) -> float:
    """The edge on the initial bet, against the best play from a full shoe. It takes seconds."""
    return sum(edge * (4 if up == 10 else 1) for up, edge in edges_by_up_card(rules).items()) / 13
