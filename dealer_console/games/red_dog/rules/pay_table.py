"""What Red Dog pays."""

PRIAL_ODDS = 11
SPREADS = range(1, 12)
_SPREAD_ODDS = {1: 5, 2: 4, 3: 2}


def spread_of(first: int, second: int) -> int | None:
    """The number of ranks between two: 0 if they are consecutive, None for a pair."""
    return None if first == second else abs(first - second) - 1


def odds_for(spread: int) -> int:
    return _SPREAD_ODDS.get(spread, 1)


def multiple(first: int, second: int, third: int) -> int:
    """What one unit staked nets, given three ranks of which the first two are not consecutive."""
    spread = spread_of(first, second)
    if spread is None:
        return PRIAL_ODDS if third == first else 0
    return odds_for(spread) if min(first, second) < third < max(first, second) else -1
