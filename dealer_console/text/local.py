"""Amounts, numbers and dates, shown and typed the local way.

Babel is imported only when a date or another language needs it, which keeps `settle` quick.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime, time, timedelta
from fractions import Fraction
from functools import cache
from zoneinfo import ZoneInfo

from dealer_console.engine.money import read_amount
from dealer_console.engine.phrase import Unreadable
from dealer_console.floor.venue.currencies import WITHOUT_DECIMALS
from dealer_console.text.language import language

MINUS = "−"
UNKNOWN = "—"
"""Stands for a figure that is not known, which is never shown as 0."""

_YEAR_LAST = re.compile(r"([0-9]{1,2})([-./])([0-9]{1,2})\2([0-9]{4})")
_currency: ContextVar[str] = ContextVar("currency", default="")


def set_currency(code: str) -> None:
    """Like the language, the currency belongs to the thread or task that set it."""
    _currency.set(code)


@contextmanager
def counting_in(code: str) -> Iterator[None]:
    token = _currency.set(code)
    try:
        yield
    finally:
        _currency.reset(token)


@cache
def _marks(code: str) -> tuple[str, str]:
    """The decimal mark and the thousands mark."""
    if code == "en":
        return ".", ","
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return get_decimal_symbol(code), get_group_symbol(code)


def decimal_mark() -> str:
    return _marks(language())[0]


def number(value: int | Fraction, places: int = 0) -> str:
    """A number to so many places, halves rounded away from zero."""
    point, group = _marks(language())
    scale: int = 10**places
    top, bottom = value.as_integer_ratio()  # A felt shows dozens, and fractions are slow.
    whole, part = divmod((2 * abs(top) * scale + bottom) // (2 * bottom), scale)
    sign = MINUS if top < 0 and (whole or part) else ""
    return f"{sign}{whole:,}".replace(",", group) + (f"{point}{part:0{places}}" if places else "")


def money(cents: int | None) -> str:
    """`1,234.50`, or `1,234` in a currency such as the yen. A fraction is never hidden."""
    if cents is None:
        return UNKNOWN
    whole = _currency.get() in WITHOUT_DECIMALS and cents % 100 == 0
    return number(Fraction(cents, 100), 0 if whole else 2)


def roughly(cents: int | None, *, signed: bool = False) -> str:
    """An estimate, marked as one: `≈ +600`."""
    if cents is None:
        return UNKNOWN
    return f"≈\N{NO-BREAK SPACE}{'+' if signed and cents > 0 else ''}{chips(cents)}"


def signed(cents: int | None) -> str:
    """`+1,234.50`."""
    return f"+{money(cents)}" if cents and cents > 0 else money(cents)


def chips(cents: int) -> str:
    """`25` or `0.50`: an amount as a dealer says it."""
    return money(cents) if cents % 100 else number(cents // 100)


def read_typed_amount(typed: str) -> int:
    """The cents in an amount that a person typed.

    Either decimal mark is taken. Thousands may be grouped with blanks, or with the other mark
    when decimals follow; a bare `1,000` is ambiguous and refused, unless the currency has none.
    """
    word = typed.strip()
    grouped = re.fullmatch(r"([0-9]{1,3}(?:([.,\s])[0-9]{3})+)([.,][0-9]{1,2})?", word)
    if grouped:
        whole, mark, decimals = grouped[1], grouped[2], grouped[3] or ""
        plain = decimals[0] != mark if decimals else _currency.get() in WITHOUT_DECIMALS
        if plain or mark.isspace() or whole.count(mark) > 1:
            word = whole.replace(mark, "") + decimals
    if not word:
        raise Unreadable("amount-missing")
    return read_amount(word)


def read_typed_day(typed: str, day_first: bool | None = None) -> date:
    """`1990-12-31` or `31.12.1990`. With other marks, `day_first` must be known or be plain."""
    word = re.sub(r"[ T]0?0:00(:00)?$", "", typed.strip())
    try:
        if found := re.fullmatch(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})", word):
            return date(*map(int, found.groups()))
        if found := _YEAR_LAST.fullmatch(word):
            first, second, year = int(found[1]), int(found[3]), int(found[4])
            plain = plainly_day_first(word)
            day_first = day_first if plain is None else plain
            if day_first is None and found[2] != "." and first != second:
                raise Unreadable("day-ambiguous", word=word)
            return date(year, first, second) if day_first is False else date(year, second, first)
    except ValueError:
        pass
    raise Unreadable("day-form")


def plainly_day_first(typed: str) -> bool | None:
    """Whether a date puts its day first, if a number above 12 shows that."""
    found = _YEAR_LAST.match(typed.strip())
    first, second = (int(found[1]), int(found[3])) if found else (0, 0)
    return True if first > 12 else False if second > 12 else None


def day(value: date) -> str:
    """`24 Oct 2026`."""
    from babel.dates import format_date

    return format_date(value, "medium", "en_GB" if language() == "en" else language())


def clock(instant: datetime, zone: str, *, seconds: bool = False) -> str:
    """The wall-clock time. An hour that comes twice, as the clocks go back, names its offset."""
    local = instant.astimezone(ZoneInfo(zone))
    twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return local.strftime(("%H:%M:%S" if seconds else "%H:%M") + (" %Z" if twice else ""))


def moment(instant: datetime, zone: str, *, seconds: bool = False) -> str:
    """`24 Oct 2026 22:00`."""
    local_day = instant.astimezone(ZoneInfo(zone)).date()
    return f"{day(local_day)} {clock(instant, zone, seconds=seconds)}"


def stamp(instant: datetime, zone: str) -> str:
    """`2026-10-24 22:00`: a local time to keep in a phrase, whose language is chosen later."""
    return f"{instant.astimezone(ZoneInfo(zone)).date()} {clock(instant, zone)}"


def duration(elapsed: timedelta) -> str:
    """`8:30`: hours and minutes."""
    hours, minutes = divmod(max(elapsed // timedelta(minutes=1), 0), 60)
    return f"{hours}:{minutes:02}"


def read_typed_time(typed: str) -> time:
    """A time of day: `6`, `600`, `06:00` or `6.00`."""
    found = re.fullmatch("([01]?[0-9]|2[0-3])(?:[:.,]?([0-5][0-9]))?", typed.strip())
    if not found:
        raise Unreadable("time-form")
    return time(int(found[1]), int(found[2] or 0))


def read_past_time(typed: str, zone: str, latest: datetime) -> datetime:
    """The last instant up to `latest` at which the venue's clocks showed `2130` or `21:30`."""
    digits = "".join(filter(str.isdecimal, typed))
    try:
        clock = time(int(digits[:-2]), int(digits[-2:]))
    except (ValueError, OverflowError):
        raise Unreadable("gap-time-unreadable") from None
    today = latest.astimezone(ZoneInfo(zone)).date()
    instants = (
        datetime.combine(day, clock.replace(fold=fold), ZoneInfo(zone)).astimezone(UTC)
        for day in (today, today - timedelta(days=1))
        for fold in (0, 1)
    )
    return max(instant for instant in instants if instant <= latest)
