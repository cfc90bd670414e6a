"""Checks on what people type, and their limits."""

import unicodedata
from collections.abc import Mapping
from math import gcd

from dealer_console.engine.money import MAX_AMOUNT, require_whole_chips
from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.ledger import Chips, Notes, value_of
from dealer_console.floor.core.names import visible
from dealer_console.floor.venue.currencies import WITHOUT_DECIMALS
from dealer_console.floor.venue.records import Venue

MAX_NAME = 100
MAX_NOTE = 4_000


def text(typed: str, limit: int = MAX_NOTE) -> str:
    """Text without blanks around it. Line breaks and tabs are the only controls allowed.

    Characters that would hide or reorder the text around them are dropped.
    """
    if len(typed) > limit:
        raise Illegal("text-too-long", limit=limit)
    cleaned = visible(typed).replace("\r\n", "\n").strip()
    if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t" for c in cleaned):
        raise Illegal("text-unprintable")
    return cleaned


def line(typed: str) -> str:
    """One short line, which may be empty."""
    return " ".join(text(typed, MAX_NAME).split())


def name(typed: str) -> str:
    if cleaned := line(typed):
        return cleaned
    raise Illegal("name-missing")


def reason(typed: str) -> str:
    if cleaned := text(typed):
        return cleaned
    raise Illegal("reason-missing")


def amount(cents: int, *, least: int = 1) -> int:
    """An amount from `least` up. `True` and `10.0` are not amounts."""
    if type(cents) is not int or cents < least:
        raise Illegal("amount-too-small", least=least)
    if cents > MAX_AMOUNT:
        raise Illegal("amount-too-large", limit=MAX_AMOUNT)
    return cents


def found(venue: Venue, cents: int) -> int:
    """What a count found. It holds no fraction of a yen, unless the venue's chips do."""
    whole = venue.currency in WITHOUT_DECIMALS and gcd(*venue.denominations) % 100 == 0
    if amount(cents, least=0) % 100 and whole:
        raise Illegal("cash-fraction", currency=venue.currency, amount=cents)
    return cents


def in_chips(venue: Venue, cents: int, *, least: int = 1) -> int:
    """An amount that the venue's chips can make."""
    require_whole_chips(amount(cents, least=least), gcd(*venue.denominations))
    return cents


def chips(venue: Venue, counted: Mapping[int, int]) -> Chips:
    """Chips of the venue's denominations, largest first, without the empty lines."""
    for denomination, count in counted.items():
        if type(count) is not int or count < 0:
            raise Illegal("chips-count", chip=abs(denomination))
        if count and denomination not in venue.pieces:
            raise Illegal("chips-unknown", chip=abs(denomination))
    amount(value_of(counted), least=0)
    return {value: counted[value] for value in venue.pieces if counted.get(value)}


def notes(venue: Venue, counted: Mapping[int, int], cash: int) -> Notes:
    """The notes and coins that make `cash`; or none, if it was counted only by value."""
    for value, count in counted.items():
        if type(count) is not int or count < 0 or value not in venue.notes_and_coins:
            raise Illegal("notes-unknown", value=value)
    if counted and value_of(counted) != cash:
        raise Illegal("notes-differ", notes=value_of(counted), cash=cash)
    return {value: counted[value] for value in venue.notes_and_coins if counted.get(value)}
