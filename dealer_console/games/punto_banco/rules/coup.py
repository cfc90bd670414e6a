"""The cards of one hand, and the fixed rule that says who draws."""

from typing import NamedTuple, Self

from dealer_console.engine.cards import Card
from dealer_console.engine.nines import count, is_natural, value_of
from dealer_console.games.punto_banco.rules.spots import BANCO, PUNTO, TIE

_BANCO_DRAWS_AGAINST = {
    **dict.fromkeys(range(3), range(10)),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: range(2, 8),
    5: range(4, 8),
    6: range(6, 8),
}
"""Banco's total → the values of punto's third card against which it draws."""


def punto_draws(total: int) -> bool:
    return total <= 5


def banco_draws(total: int, third: int | None) -> bool:
    """Whether banco takes a third card.

    `third` is what punto's third card counts, or None if punto stood.
    """
    return total <= 5 if third is None else third in _BANCO_DRAWS_AGAINST.get(total, ())


def winner_of(punto: int, banco: int) -> str:
    """`PUNTO`, `BANCO` or `TIE`, from the final totals."""
    return TIE if punto == banco else PUNTO if punto > banco else BANCO


class PuntoCoup(NamedTuple):
    """Both hands' cards so far. The first four `alternate`, or else come hand by hand."""

    punto: tuple[Card, ...] = ()
    banco: tuple[Card, ...] = ()
    alternate: bool = False

    def cards_of(self, hand: str) -> tuple[Card, ...]:
        return self.punto if hand == PUNTO else self.banco

    def total(self, hand: str) -> int:
        return count(self.cards_of(hand))

    @property
    def dealt(self) -> bool:
        """Both hands have their first two cards."""
        return len(self.banco) >= 2

    @property
    def natural(self) -> bool:
        return self.dealt and is_natural(max(count(self.punto[:2]), count(self.banco[:2])))

    @property
    def puntos_third(self) -> int | None:
        return value_of(self.punto[2]) if len(self.punto) == 3 else None

    @property
    def due(self) -> str | None:
        """The hand that takes the next card; None when the coup is over."""
        punto, banco = len(self.punto), len(self.banco)
        if not self.dealt:
            return BANCO if (punto > banco if self.alternate else punto == 2) else PUNTO
        if self.natural or banco == 3:
            return None
        if punto == 2 and punto_draws(self.total(PUNTO)):
            return PUNTO
        return BANCO if banco_draws(self.total(BANCO), self.puntos_third) else None

    @property
    def winner(self) -> str:
        return winner_of(self.total(PUNTO), self.total(BANCO))

    def has_pair(self, hand: str) -> bool:
        """Of the same rank: a ten and a jack are no pair."""
        cards = self.cards_of(hand)
        return len(cards) >= 2 and cards[0].rank == cards[1].rank

    def with_card(self, card: Card) -> Self:
        if self.due == PUNTO:
            return self._replace(punto=(*self.punto, card))
        return self._replace(banco=(*self.banco, card))
