"""What punto banco pays."""

from fractions import Fraction
from typing import NamedTuple

from dealer_console.engine.money import WHOLE_PERCENT, net_at
from dealer_console.games.punto_banco.rules.coup import winner_of
from dealer_console.games.punto_banco.rules.spots import BANCO, PAIRS, PUNTO, TIE

PAIR_ODDS = 11

BANCO_SIX = "banco-six"
ENDINGS = (PUNTO, BANCO, BANCO_SIX, TIE)
"""The ways for a coup to end that any table pays differently. `BANCO` wins with another total."""


def ending_of(punto: int, banco: int) -> str:
    winner = winner_of(punto, banco)
    return BANCO_SIX if (winner, banco) == (BANCO, 6) else winner


class PuntoPayTable(NamedTuple):
    """What each spot pays.

    `commission` is in hundredths of a percent, and is not used with `half_on_six`.
    """

    chip: int
    half_on_six: bool
    commission: int
    tie_odds: int

    def odds(self, on: str, ending: str = BANCO) -> Fraction:
        """What a unit on a spot is paid if it wins."""
        if on != BANCO:
            return Fraction(PAIR_ODDS if on in PAIRS else self.tie_odds if on == TIE else 1)
        if self.half_on_six:
            return Fraction(1, 2 if ending == BANCO_SIX else 1)
        return 1 - Fraction(self.commission, WHOLE_PERCENT)

    def multiple(self, on: str, ending: str) -> Fraction:
        """What a unit on punto, banco or the tie nets, before any rounding."""
        if on == (BANCO if ending == BANCO_SIX else ending):
            return self.odds(on, ending)
        return Fraction(0 if ending == TIE else -1)

    def net(self, on: str, bet: int, ending: str) -> int:
        """What a bet on punto, banco or the tie nets. A win is rounded down to a chip."""
        return net_at(bet, self.multiple(on, ending), self.chip)
