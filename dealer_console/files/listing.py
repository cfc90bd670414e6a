"""A list of people from a user's file, and the checks on its cells."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from dealer_console.engine.phrase import Illegal, Phrase, Refusal, phrase
from dealer_console.files.grid import InputRow, filled
from dealer_console.floor.core import checks

T = TypeVar("T")

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_AS_TYPED = str.maketrans("‘’ʼ‐‑–—", "'''----")
_KEPT_AS_TEXT = re.compile('="(.*)"|\'([0-9]+)')
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?[Ee]\+[0-9]+")


class Fault(NamedTuple):
    """What is wrong with one cell of a list.

    `column` counts from 1, and `heading` is as the file has it.
    """

    row: int
    column: int
    heading: str
    why: Phrase

    @property
    def place(self) -> str:
        """`B (Role)`."""
        high, low = divmod(self.column - 1, 26)
        letters = (chr(ord("A") + high - 1) if high else "") + chr(ord("A") + low)
        return f"{letters} ({self.heading})" if self.heading else letters

    @property
    def phrase(self) -> Phrase:
        return phrase("import-fault", row=self.row, column=self.place, why=self.why)


class Listing(NamedTuple):
    """A list's rows, under the header that was found.

    `columns` gives each known column's index in the rows.
    """

    header: Sequence[str]
    columns: Mapping[str, int]
    rows: Sequence[InputRow]
    notices: Sequence[Phrase]

    def entries(self, faults: list[Fault]) -> Iterator["Entry"]:
        """The rows to read. What is wrong with them goes to `faults`."""
        for row in self.rows:
            yield Entry(self, row, faults)


class Entry:
    """One row, which notes its faults as it is read."""

    def __init__(self, listing: Listing, row: InputRow, faults: list[Fault]) -> None:
        self._listing, self._cells, self._faults = listing, row.cells, faults
        self.row, self.sound = row.number, True
        for index in range(len(listing.header), len(row.cells)):
            if filled(row.cells[index]):
                self._refuse_at(index, phrase("cell-stray"))
                break

    def read(self, column: str, check: Callable[[str], T], otherwise: T) -> T:
        """A cell through its check. A column that the file lacks is empty."""
        index = self._listing.columns.get(column, len(self._cells))
        cell = self._cells[index] if index < len(self._cells) else ""
        if isinstance(cell, str):
            try:
                return check(_cleaned(cell))
            except Refusal as refusal:
                cell = refusal.phrase
        self.refuse(column, cell)
        return otherwise

    def refuse(self, column: str, why: Phrase) -> None:
        self._refuse_at(self._listing.columns[column], why)

    def require_first(self, column: str, value: str, seen: dict[str, int]) -> None:
        """`seen` has the row of each value so far."""
        if value and (first := seen.setdefault(value, self.row)) != self.row:
            self.refuse(column, phrase("cell-repeated", row=first))

    def _refuse_at(self, index: int, why: Phrase) -> None:
        header = self._listing.header
        heading = header[index] if index < len(header) else ""
        self._faults.append(Fault(self.row, index + 1, heading, why))
        self.sound = False


def _cleaned(cell: str) -> str:
    if "\ufffd" in cell:
        raise Illegal("cell-garbled")
    return unicodedata.normalize("NFC", cell.translate(_INVISIBLE).replace("\xa0", " ")).strip()


def code(cell: str) -> str:
    """A badge or a card number, without the marks that keep a spreadsheet off its zeros."""
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        cell = kept[1] or kept[2] or ""
    if _ROUNDED.fullmatch(cell):
        raise Illegal("cell-digits-lost")
    return checks.line(cell)


def person(cell: str) -> str:
    """A name. A rule drawn in dashes, or a question mark, is nobody's."""
    name = checks.name(cell)
    if not any(map(str.isalnum, name)):
        raise Illegal("name-missing")
    return name


def name_key(name: str) -> str:
    """A name without its case, and without a word processor's apostrophes and dashes."""
    return unicodedata.normalize("NFC", name).casefold().translate(_AS_TYPED)
