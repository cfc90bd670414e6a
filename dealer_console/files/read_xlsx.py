"""Rows from an Excel workbook, as its cells look on the screen.

openpyxl parses with defusedxml, which refuses XML entities.
"""

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from dealer_console.engine.phrase import Illegal, Refusal, Unreadable, phrase
from dealer_console.files.grid import (
    MAX_COLUMNS,
    Cell,
    InputGrid,
    InputRow,
    filled,
    likeliest_header,
    require_few,
)

MAX_UNPACKED_MEGABYTES = 25
_MAX_PARTS = 500
_MAX_TAGS = 1_500_000
_MAX_OTHER_TAGS = 100_000
"""Styles, names, links and all else that is not a cell, each of which costs far more to read."""
_MAX_SHEET_ROWS = 100_000
"""Those that are formatted and empty included."""
_EXCEL_ROWS = 1_048_576
_EXACT_DIGITS = 15
"""Excel turns every later digit of a number into 0."""

_ROW_START = re.compile(rb"<(?:\w{1,9}:)?row[ />]")
_ROW_END = re.compile(rb"</(?:\w{1,9}:)?row>")
_VALUE_END = re.compile(rb"</(?:\w{1,9}:)?(?:v|is)>")
_FORMULA = re.compile(rb"<(?:\w{1,9}:)?f[ >]")
_HOLDS_CELLS = re.compile(rb"<(?:\w{1,9}:)?(?:sheetData|sst)[ >]")
_CELL_TAG = re.compile(rb"<(?:\w{1,9}:)?(?:c|v|f|t|is|si|row)[ />]")
_PART_NAME = re.compile(rb'PartName="/([^"]{1,200})"')
_TYPES = "[Content_Types].xml"
_STRICT = {
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
}
"""The namespaces of Excel's Strict form, with those that openpyxl knows."""
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")


def read_xlsx(data: bytes, headings: Mapping[str, str], most: int) -> InputGrid:
    """The visible sheet whose header fits best."""
    try:
        with warnings.catch_warnings():
            # openpyxl warns of each feature that it would not keep if it saved the workbook.
            warnings.filterwarnings("ignore", module="openpyxl")
            return _read(_regular(_unpacked(data, most)), headings, most)
    except Refusal:
        raise
    except Exception as error:  # What a damaged workbook raises depends on where the damage is.
        raise Unreadable("import-workbook-damaged") from error


def _unpacked(data: bytes, most: int) -> dict[str, bytes]:
    """The workbook's parts. Every limit is checked here, before the slow work of parsing."""
    too_large = Illegal("import-workbook-too-large")
    with ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        size = sum(part.file_size for part in listed)
        if len(listed) > _MAX_PARTS or size > MAX_UNPACKED_MEGABYTES << 20:
            raise too_large
        if _TYPES.lower() not in map(str.lower, archive.namelist()):
            raise Unreadable("import-not-table")
        parts = {}
        for part in listed:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Unreadable("import-workbook-damaged")
            with archive.open(part) as stream:
                # Asking for no more than was declared bounds the memory, whatever is inside.
                parts[part.filename.replace("\\", "/").lstrip("/")] = stream.read(part.file_size)
    if sum(content.count(b"<") for content in parts.values()) > _MAX_TAGS:
        raise too_large
    if sum(map(_other_tags, parts.values())) > _MAX_OTHER_TAGS:
        raise too_large
    for content in parts.values():
        if len(_ROW_START.findall(content)) > _MAX_SHEET_ROWS:
            raise too_large
        require_few(sum(bool(_VALUE_END.search(row)) for row in _ROW_END.split(content)), most)
    return parts


def _other_tags(content: bytes) -> int:
    cells = _CELL_TAG.subn(b"", content)[1] if _HOLDS_CELLS.search(content) else 0
    return content.count(b"<") - content.count(b"</") - cells


def _regular(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """As openpyxl needs it. Excel also takes its Strict form, and parts' names in any case."""
    types = next(content for name, content in parts.items() if name.lower() == _TYPES.lower())
    declared = [_TYPES, *(name.decode() for name in _PART_NAME.findall(types))]
    spelt = {name.lower(): name for name in declared}
    regular = {}
    for name, content in parts.items():
        for strict, usual in _STRICT.items():
            content = content.replace(
                b"http://purl.oclc.org/ooxml/" + strict,
                b"http://schemas.openxmlformats.org/" + usual,
            )
        regular[spelt.get(name.lower(), name)] = content.replace(b' conformance="strict"', b"")
    return regular


def _read(parts: Mapping[str, bytes], headings: Mapping[str, str], most: int) -> InputGrid:
    from openpyxl import load_workbook  # Slow to import, so it waits until the limits are met.

    plain = io.BytesIO()
    with ZipFile(plain, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    book = load_workbook(plain, read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheet = max(sheets, key=lambda one: likeliest_header(_rows(one, set()), headings)[0])
    formulas: set[str] = set()
    if any(map(_FORMULA.search, parts.values())):
        written = load_workbook(plain, read_only=True, keep_links=False)[sheet.title]
        formulas = {c.coordinate for _, row in _cells(written) for c in row if c.data_type == "f"}
    rows = list(_rows(sheet, formulas))
    require_few(len(rows), most)
    return InputGrid(rows, sheet.title if len(sheets) > 1 else "")


def _cells(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs declare a sheet smaller than it is.
    last = None
    for number, row in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), _EXCEL_ROWS), 1):
        if row is not last:  # One object stands for all the rows of a gap.
            yield number, row
        last = row


def _rows(sheet: Any, formulas: set[str]) -> Iterator[InputRow]:
    for number, row in _cells(sheet):
        cells = [_shown(cell, formulas) for cell in row]
        if any(map(filled, filter(None, cells))):
            yield InputRow(number, cells)


def _shown(cell: Any, formulas: set[str]) -> Cell:
    value = cell.value
    if value is None:
        uncomputed = formulas and getattr(cell, "coordinate", "") in formulas
        return phrase("cell-uncomputed") if uncomputed and cell.data_type == "n" else ""
    if cell.data_type == "e":
        return phrase("cell-error", value=value)
    if cell.data_type == "d":
        return phrase("cell-date", day=str(value)[:10])
    if cell.data_type == "n":
        return _number(value, cell.number_format)
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value))


def _number(value: float, form: str) -> Cell:
    """A format such as `000000` or `000-000` is how a number gets its leading zeros."""
    if abs(value) >= 10**_EXACT_DIGITS:
        return phrase("cell-digits-lost")
    if value != int(value):
        return str(value)
    digits, pattern = str(int(value)), re.sub(r'[\\"]', "", form)
    if not re.fullmatch("0[-0 ]*", pattern) or value < 0:
        return digits
    places = pattern.count("0")
    digits = digits.zfill(places)
    return digits[:-places] + pattern.replace("0", "{}").format(*digits[-places:])
