"""The notes and coins of some currencies, in cents. A venue can list its own."""

_ONE_TWO_FIVE = tuple(digit * 10**power for power in range(4, -1, -1) for digit in (5, 2, 1))
_USUAL = {
    "USD": (100_00, 50_00, 20_00, 10_00, 5_00, 2_00, 1_00, 50, 25, 10, 5, 1),
    "CAD": (100_00, 50_00, 20_00, 10_00, 5_00, 2_00, 1_00, 25, 10, 5),
    "GBP": _ONE_TWO_FIVE[3:],
    "CHF": (1_000_00, *_ONE_TWO_FIVE[1:-2]),
    "RUB": tuple(100 * n for n in (5_000, 2_000, 1_000, 500, 200, 100, 50, 10, 5, 2, 1)),
    "JPY": tuple(100 * n for n in (10_000, 5_000, 2_000, 1_000, 500, 100, 50, 10, 5, 1)),
}


def usual_notes(currency: str) -> tuple[int, ...]:
    """A currency's notes and coins, largest first. One that is not listed gets the euro's."""
    return _USUAL.get(currency, _ONE_TWO_FIVE)
