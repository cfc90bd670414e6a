"""What was read from a spreadsheet or a text file, and the limits on it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase
from dealer_console.floor.core.checks import MAX_NAME

MAX_MEGABYTES = 5
MAX_COLUMNS = 100
HEADER_WITHIN = 50
"""So many rows that are not empty may come first: a title, a date, a remark."""

Cell = str | Phrase
"""A phrase says why the cell cannot be used."""


class InputRow(NamedTuple):
    """A row of a user's file.

    `number` is the one that a spreadsheet shows.
    """

    number: int
    cells: Sequence[Cell]


class InputGrid(NamedTuple):
    """The rows that are not empty. `sheet` is named if the workbook has others."""

    rows: Sequence[InputRow]
    sheet: str = ""


def folded(cell: Cell) -> str:
    """A heading or a role without its case, accents, blanks and punctuation."""
    if not isinstance(cell, str) or len(cell) > 100:
        return ""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell.casefold()))


def letters(index: int) -> str:
    """A column as a spreadsheet calls it: 0 is `A`."""
    high, low = divmod(index, 26)
    return (chr(ord("A") + high - 1) if high else "") + chr(ord("A") + low)


def place_of(index: int, heading: str) -> str:
    """A column as a message names it: `B (Role)`."""
    return f"{letters(index)} ({heading})" if heading else letters(index)


def shown(words: str) -> str:
    """A cell's words, fit to be shown in a message."""
    return "".join(filter(str.isprintable, " ".join(words.split())[:MAX_NAME]))


def filled(cell: Cell) -> bool:
    return isinstance(cell, Phrase) or bool(cell.strip())


def require_few(rows: int, most: int) -> None:
    """Refuse a list that is too long. `rows` may still include a title and the header."""
    if rows > most + HEADER_WITHIN:
        raise Illegal("import-too-many", most=most)


def likeliest_header(rows: Iterable[InputRow], headings: Mapping[str, str]) -> tuple[int, int]:
    """How many columns the best of the first rows names, and its index."""
    scores = [
        len({headings[word] for word in map(folded, row.cells) if word in headings})
        for row, _ in zip(rows, range(HEADER_WITHIN), strict=False)
    ] or [0]
    return max(scores), scores.index(max(scores))
