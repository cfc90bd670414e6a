"""A list of people from a user's file: its header found, and its cells checked."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from dealer_console.engine.phrase import Illegal, Phrase, Refusal, Unreadable, phrase
from dealer_console.files.encoding import Notify
from dealer_console.files.grid import (
    MAX_MEGABYTES,
    Cell,
    Grid,
    Row,
    filled,
    folded,
    likeliest_header,
)
from dealer_console.files.read_csv import read_csv
from dealer_console.files.read_xlsx import read_xlsx
from dealer_console.floor import checks

T = TypeVar("T")

_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_AS_TYPED = str.maketrans("‘’ʼ‐‑–—", "'''----")
_KEPT_AS_TEXT = re.compile('="(.*)"|\'([0-9]+)')
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?[Ee]\+[0-9]+")


class Fault(NamedTuple):
    """`column` counts from 1, and `heading` is as the file has it."""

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
    """`columns` gives each known column's index in the rows."""

    header: Sequence[str]
    columns: Mapping[str, int]
    rows: Sequence[Row]
    notices: Sequence[Phrase]

    def entries(self, faults: list[Fault]) -> Iterator["Entry"]:
        """The rows to read. What is wrong with them goes to `faults`."""
        for row in self.rows:
            yield Entry(self, row, faults)


class Entry:
    """One row, which notes its faults as it is read."""

    def __init__(self, listing: Listing, row: Row, faults: list[Fault]) -> None:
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


def read_listing(
    path: Path,
    headings: Mapping[str, str],
    required: Sequence[str],
    most: int,
    encoding: str | None,
) -> Listing:
    """`headings` leads from each folded heading to its column's name."""
    notices: list[Phrase] = []
    grid = _read_grid(path, headings, most, encoding, notices.append)
    named, start = likeliest_header(grid.rows, headings)
    if not named:
        raise Illegal("import-no-header", columns=", ".join(required))
    number, cells = grid.rows[start]
    header = [_heading(cell) for cell in cells]
    while not header[-1]:
        header.pop()
    columns = _columns(number, header, headings)
    if missing := [name for name in required if name not in columns]:
        raise Illegal("import-no-column", row=number, column=missing[0])
    # A list that was made for printing repeats its header on every page.
    rows = [row for row in grid.rows[start + 1 :] if row.cells != cells]
    if len(rows) > most:
        raise Illegal("import-too-many", most=most)
    if grid.sheet:
        notices.append(phrase("import-sheet", sheet=grid.sheet))
    if unused := [h for index, h in enumerate(header) if h and index not in columns.values()]:
        notices.append(phrase("import-unused", columns=", ".join(unused)))
    return Listing(header, columns, rows, notices)


def _heading(cell: Cell) -> str:
    """Fit to be shown in a message."""
    words = " ".join(cell.split()) if isinstance(cell, str) else "?"
    return "".join(filter(str.isprintable, words[: checks.MAX_NAME]))


def _columns(row: int, header: Sequence[str], headings: Mapping[str, str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in enumerate(header):
        if (name := headings.get(folded(heading))) and columns.setdefault(name, index) != index:
            raise Illegal("import-column-twice", row=row, column=name)
    return columns


def _read_grid(
    path: Path, headings: Mapping[str, str], most: int, encoding: str | None, notify: Notify
) -> Grid:
    """The content tells the form, whatever the file is called."""
    try:
        with path.open("rb") as file:
            data = file.read((MAX_MEGABYTES << 20) + 1)
    except OSError as error:
        raise Unreadable("record-unreadable", path=str(path), why=error.strerror or "") from None
    if len(data) > MAX_MEGABYTES << 20:
        raise Illegal("import-too-large", megabytes=MAX_MEGABYTES)
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("import-old-excel")
    if data.startswith(_ZIP):
        return read_xlsx(data, headings, most)
    return read_csv(data, encoding, notify, headings, most)
