"""The cells of an exported table. Each form of file writes a value according to its type."""

from collections.abc import Generator, Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal

from dealer_console.engine.money import plain

Value = str | bool | int | Decimal | date | datetime | None
"""None is unknown."""
Rows = Iterable[Sequence[Value]]
ReadRows = Generator[Sequence[Value], None, None]

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
"""A spreadsheet would compute a text that starts with one of these."""


def amount(cents: int) -> Decimal:
    return Decimal(plain(cents))
