"""Rows from a text file, whichever separator it was saved with."""

import csv
import io
from collections.abc import Iterator, Mapping
from statistics import median_high

from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.files.encoding import Notify, read_text
from dealer_console.files.grid import (
    MAX_COLUMNS,
    InputGrid,
    InputRow,
    likeliest_header,
    require_few,
)

_SEPARATORS = "\t;,|"
"""A header of one column has none, and the tab then leaves each line whole."""
_MAX_LINES = 200_000
_HEAD = 50_000
"""The characters in which the header is looked for."""


def read_csv(
    data: bytes, encoding: str | None, notify: Notify, headings: Mapping[str, str], most: int
) -> InputGrid:
    text = "".join(read_text(io.BytesIO(data), encoding, notify))
    if "\0" in text:
        raise Unreadable("import-not-table")
    text = text.rstrip()
    if text.count("\n") >= _MAX_LINES:
        raise Illegal("import-too-many", most=most)

    def fit(separator: str) -> tuple[int, int]:
        rows = list(_rows(text[:_HEAD], separator, strict=False))
        named, index = likeliest_header(rows, headings)
        widths = [len(row.cells) for row in rows] or [0]
        return named, widths[index] if named else median_high(widths)

    rows: list[InputRow] = []
    for row in _rows(text, max(_SEPARATORS, key=fit), strict=True):
        rows.append(row)
        require_few(len(rows), most)
    return InputGrid(rows)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[InputRow]:
    """Unless it is `strict`, a quotation mark left open swallows the rows after it."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if "".join(cells).strip():
                yield InputRow(number, cells[:MAX_COLUMNS])
    except csv.Error:
        raise Illegal("import-quotes", row=number + 1) from None
