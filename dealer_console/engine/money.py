"""Amounts. Every amount in the program is an integer number of cents."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from dealer_console.engine.phrase import Illegal, Unreadable

MAX_AMOUNT = 10**14 - 1
"""Just under a million million in major units, so that sums stay far inside 64 bits."""

WHOLE_PERCENT = 100_00
"""Percentages are written like amounts, and so are held in hundredths."""

_AMOUNT = re.compile(r"([0-9]+)(?:[.,]([0-9]{1,2}))?")
_AMBIGUOUS = re.compile(r"[0-9]+[.,][0-9]{3}")


@lru_cache(maxsize=256)
def read_amount(word: str, chip: int = 1) -> int:
    """The cents in `10`, `2.5` or `2,50`, which must be a whole number of chips."""
    found = _AMOUNT.fullmatch(word)
    if not found:
        if _AMBIGUOUS.fullmatch(word):
            raise Unreadable("amount-ambiguous", word=word)
        raise Unreadable("amount-unreadable", word=word)
    digits = (found[1] + (found[2] or "").ljust(2, "0")).lstrip("0")
    if len(digits) > len(str(MAX_AMOUNT)):
        raise Illegal("amount-too-large", limit=MAX_AMOUNT)
    cents = int(digits or "0")
    require_whole_chips(cents, chip)
    return cents


def require_whole_chips(cents: int, chip: int) -> None:
    if cents % chip:
        raise Illegal("amount-not-chips", amount=cents, chip=chip)


def plain(cents: int) -> str:
    """`-35.00`: the form for programs, the same in every language."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}.{part:02}"


def brief(cents: int) -> str:
    """`35` or `2.50`: the form for hand records."""
    return plain(cents).removesuffix(".00")


def percent_of(cents: int, percent: int, chip: int) -> int:
    """A percentage (in hundredths) of an amount, rounded down to a chip."""
    return cents * percent // (WHOLE_PERCENT * chip) * chip


def net_at(stake: int, multiple: Fraction, chip: int) -> int:
    """What a stake nets at a multiple such as 3/2 or -1, rounded down to a chip."""
    return stake * multiple.numerator // (multiple.denominator * chip) * chip


def cut(cents: int, denominations: Iterable[int]) -> dict[int, int]:
    """The chips to cut for an amount, largest first, as denomination → count.

    It gives up large chips where the smaller ones could not finish the job (30 from 25s and
    10s). The result is empty if these denominations cannot make the amount.
    """
    values = sorted(set(denominations), reverse=True)
    dead_ends: set[tuple[int, int]] = set()

    def cut_from(index: int, rest: int) -> dict[int, int] | None:
        if rest == 0:
            return {}
        if index == len(values) or (index, rest) in dead_ends:
            return None
        most = rest // values[index]
        for count in range(most, max(most - 10, -1), -1):
            smaller = cut_from(index + 1, rest - count * values[index])
            if smaller is not None:
                return {values[index]: count, **smaller} if count else smaller
        dead_ends.add((index, rest))
        return None

    return cut_from(0, abs(cents)) or {}


def rounded(value: Fraction) -> int:
    """The nearest whole number, with halves going away from zero."""
    size = (2 * abs(value) + 1) // 2
    return size if value >= 0 else -size
