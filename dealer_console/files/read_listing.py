"""Reading a list of people from a user's file: telling its form, and finding its header."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.files.encoding import Notify
from dealer_console.files.grid import (
    HEADER_WITHIN,
    MAX_MEGABYTES,
    Cell,
    InputGrid,
    InputRow,
    filled,
    likeliest_header,
    shown,
)
from dealer_console.files.matching import UnmatchedList
from dealer_console.files.read_csv import read_csv
from dealer_console.files.read_xlsx import read_xlsx
from dealer_console.floor.core import checks
from dealer_console.floor.core.names import words_of

_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_TOTALS = frozenset({"total", "totals", "subtotal", "totale", "totali", "итого", "всего", "итог"})
_FOOTER = re.compile(r"[:：].*\d|\d[-/.:]\d|^\W*\d+ |\d+ \w{1,3} \d")
"""`Printed: 3 May`, `2026-05-03`, `(2 rows)` or `Page 1 of 2`, which are nobody's name."""


def read_list(
    path: Path, headings: Mapping[str, str], most: int, encoding: str | None, *, headed: bool = True
) -> UnmatchedList:
    """Read a file's header and rows. `headings` leads from each folded heading to its field.

    Where none of them is found, the header is the first row that is as wide as any.
    """
    notices: list[Phrase] = []
    grid = _read_grid(path, headings, most, encoding, notices.append)
    if grid.sheet:
        notices.append(phrase("import-sheet", sheet=grid.sheet))
    widths = [_width(row) for row in grid.rows[:HEADER_WITHIN]]
    cells: Sequence[Cell] = ()
    if not headed or not widths:
        number, header, below = 0, [""] * max(widths, default=0), grid.rows
    else:
        named, start = likeliest_header(grid.rows, headings)
        start = start if named else widths.index(max(widths))
        number, cells = grid.rows[start]
        header = [_heading(cell) for cell in cells[: widths[start]]]
        # A list that was made for printing repeats its header on every page.
        below = [row for row in grid.rows[start + 1 :] if row.cells != cells]
    rows = []
    for row in below:
        if words := _summing_up(row):
            notices.append(phrase("import-passed-over", row=row.number, words=words))
        else:
            rows.append(row)
    if len(rows) > most:
        raise Illegal("import-too-many", most=most)
    return UnmatchedList(number, header, rows, notices, cells)


def _width(row: InputRow) -> int:
    return max((index for index, cell in enumerate(row.cells, 1) if filled(cell)), default=0)


def _summing_up(row: InputRow) -> str:
    """The words of a row that is a total or a footer, and not a person."""
    first, *others = [cell for cell in row.cells if filled(cell)] or [""]
    if not isinstance(first, str) or len(first) > checks.MAX_NAME:
        return ""
    words = words_of(first)
    counted = len(words) == 1 or ":" in first or any(map(str.isdigit, words))
    only_figures = not any(isinstance(cell, str) and re.search(r"[^\W\d]", cell) for cell in others)
    total = only_figures and counted and not _TOTALS.isdisjoint(words[:2])
    footer = not others and any(map(str.isalpha, words)) and _FOOTER.search(first)
    return _heading(first) if total or footer else ""


def _heading(cell: Cell) -> str:
    return shown(cell) if isinstance(cell, str) else "?"


def _read_grid(
    path: Path, headings: Mapping[str, str], most: int, encoding: str | None, notify: Notify
) -> InputGrid:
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
