"""Entries: the lines that a hand is made of, and the offers of what may come next."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dealer_console.engine.phrase import Unreadable

Words = Sequence[str]
"""One entry, split into lower-case words. It is never empty."""


class Amounts(NamedTuple):
    """The amounts from `low` to `high` (None: no limit) in steps of `step`."""

    low: int
    high: int | None
    step: int


class Option(NamedTuple):
    """An entry that would be accepted now: these words, then an amount or so many cards."""

    words: tuple[str, ...]
    amounts: Amounts | None = None
    cards: int = 0


# Play repeats the same few words all night, so the readers remember their answers.
@lru_cache(maxsize=512)
def split_entry(line: str) -> tuple[str, ...]:
    """The words of a line, without its comment."""
    return tuple(line.partition("#")[0].lower().split())


def arguments(words: Words, form: str) -> Words:
    """The words after the first, which must be as many as in `form`: `bet BOX AMOUNT`."""
    if len(words) != form.count(" ") + 1:
        raise Unreadable("entry-form", form=form)
    return words[1:]


@lru_cache(maxsize=128)
def read_number(word: str, low: int, high: int) -> int | None:
    """A whole number within bounds, leading zeros allowed, or else None."""
    digits = word.lstrip("0") or "0"
    if word.isascii() and word.isdigit() and len(digits) <= len(str(high)):
        return int(digits) if low <= int(digits) <= high else None
    return None


@lru_cache(maxsize=128)
def read_seat(word: str, seats: int) -> int:
    seat = read_number(word, 1, seats)
    if seat is None:
        raise Unreadable("seat-unknown", word=word, seats=seats)
    return seat
