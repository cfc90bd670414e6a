"""What Set i mig pays."""

from dealer_console.games.set_i_mig.rules.pack import SET_I_MIG

OVER = SET_I_MIG + 1
"""Stands for every total over seven and a half, which are all paid alike."""


def multiple(total: int, bank: int, bank_doubles: bool) -> int:
    """What one unit bet nets, given the hand's total and the bank's."""
    if total > SET_I_MIG:
        return -1
    if bank == SET_I_MIG:
        if not bank_doubles:
            return -1
        return -4 if total == SET_I_MIG else -2
    if total == SET_I_MIG:
        return 2
    return 1 if bank > SET_I_MIG or total > bank else -1
