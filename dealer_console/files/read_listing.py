"""Reading a list of people from a user's file: telling its form, and finding its header."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.files.encoding import Notify
from dealer_console.files.grid import (
    MAX_MEGABYTES,
    Cell,
    InputGrid,
    folded,
    likeliest_header,
)
from dealer_console.files.listing import Listing
from dealer_console.files.read_csv import read_csv
from dealer_console.files.read_xlsx import read_xlsx
from dealer_console.floor.core import checks

_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"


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
