"""A list of people from a user's file, and the checks on its cells."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from dealer_console.engine.phrase import Illegal, Phrase, Refusal, phrase
from dealer_console.files.grid import Cell, InputRow, filled, place_of
from dealer_console.files.headings import DAY_FIELDS, NAME_FIELDS
from dealer_console.floor.core import checks
from dealer_console.floor.core.names import visible, words_of
from dealer_console.text.local import plainly_day_first, read_typed_day

T = TypeVar("T")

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
        return place_of(self.column - 1, self.heading)

    @property
    def phrase(self) -> Phrase:
        return phrase("import-fault", row=self.row, column=self.place, why=self.why)


class Listing(NamedTuple):
    """A list's rows, under the header that was found.

    `columns` gives each field's index in the rows. The `spare` fields were known only by their
    headings, and are left out if they cannot be read.
    """

    header: Sequence[str]
    columns: Mapping[str, int]
    rows: Sequence[InputRow]
    notices: Sequence[Phrase]
    spare: frozenset[str] = frozenset()

    def entries(self, faults: list[Fault]) -> Iterator["Entry"]:
        """The rows to read. What is wrong with them goes to `faults`."""
        day_first = self._day_first()
        for row in self.rows:
            yield Entry(self, row, faults, day_first)

    def _day_first(self) -> bool | None:
        """Which way round the list writes its dates, if those that show it agree."""
        dated = [self.columns[field] for field in DAY_FIELDS if field in self.columns]
        cells = (cell for row in self.rows for at in dated for cell in row.cells[at : at + 1])
        shown = {plainly_day_first(cell) for cell in cells if isinstance(cell, str)} - {None}
        return shown.pop() if len(shown) == 1 else None


class Entry:
    """One row, which notes its faults as it is read."""

    def __init__(
        self, listing: Listing, row: InputRow, faults: list[Fault], day_first: bool | None
    ) -> None:
        self._day_first = day_first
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
        return self._checked(column, cell, check, otherwise)

    def _checked(self, column: str, cell: Cell, check: Callable[[str], T], otherwise: T) -> T:
        if isinstance(cell, str):
            try:
                return check(_cleaned(cell))
            except Refusal as refusal:
                cell = refusal.phrase
        self.refuse(column, cell)
        return otherwise

    def day(self, column: str) -> date | None:
        """A date as it is typed, or as a workbook stores one."""
        index = self._listing.columns.get(column, len(self._cells))
        for cell in self._cells[index : index + 1]:
            if isinstance(cell, Phrase) and cell.code == "cell-date":
                return self._checked(column, str(cell.values["day"]), self._read_day, None)
        return self.read(column, self._read_day, None)

    def _read_day(self, cell: str) -> date | None:
        return read_typed_day(cell, self._day_first) if cell else None

    def name(self) -> str:
        """The whole name, from however many columns hold it. It is empty if it is at fault."""
        faults = len(self._faults)
        parts = {field: self.read(field, _name_part, "") for field in NAME_FIELDS}
        if len(self._faults) == faults:
            try:
                return checks.name(_joined(parts, self._listing.columns))
            except Refusal as refusal:
                self.refuse("name", refusal.phrase)
        return ""

    def refuse(self, column: str, why: Phrase) -> None:
        """What is wrong with a name in several columns is put down to the first."""
        columns = self._listing.columns
        fields = [column] if column in columns else columns.keys() & NAME_FIELDS
        self._refuse_at(min(columns[field] for field in fields), why)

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
    return unicodedata.normalize("NFC", visible(cell).replace("\xa0", " ")).strip()


def code(cell: str) -> str:
    """A badge or a card number, without the marks that keep a spreadsheet off its zeros."""
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        cell = kept[1] or kept[2] or ""
    if _ROUNDED.fullmatch(cell):
        raise Illegal("cell-digits-lost")
    return checks.line(cell)


def _name_part(cell: str) -> str:
    """A rule drawn in dashes, or a question mark, is nobody's name."""
    return checks.line(cell) if any(map(str.isalnum, cell)) else ""


def _joined(parts: Mapping[str, str], columns: Container[str]) -> str:
    """The given name comes first, except before a patronymic, where Russian puts the family's.

    A `name` column holds the whole name, or else whichever part has no column of its own.
    """
    name, others = parts["name"], [part for field, part in parts.items() if field != "name"]
    if name and set(words_of(" ".join(others))) < set(words_of(name)):
        return name
    lacking = [field for field in ("given", "family") if field not in columns]
    if name and lacking:
        parts = {**parts, lacking[0]: name}
    elif name and set(words_of(" ".join(others))) != set(words_of(name)):
        raise Illegal("cell-names-differ")
    elif name:
        return name
    given, family = ("given", "middle"), ("family", "second_family")
    order = (*family, *given, "patronymic") if "patronymic" in columns else (*given, *family)
    return " ".join(filter(None, (parts[field] for field in order)))


def name_key(name: str) -> str:
    """A name without its case, and without a word processor's apostrophes and dashes."""
    return unicodedata.normalize("NFC", name).casefold().translate(_AS_TYPED)
