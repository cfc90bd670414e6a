"""The rule for a third card, and which hand wins."""

from typing import Literal

Duty = Literal["must-draw", "may-draw", "must-stand"]


def duty_on(total: int) -> Duty:
    """What a side has to do on its first two cards."""
    if total == 5:
        return "may-draw"
    return "must-draw" if total < 5 else "must-stand"


def multiple(side: int, bank: int) -> int:
    """What one unit on a side nets, given the final totals."""
    return (side > bank) - (side < bank)
