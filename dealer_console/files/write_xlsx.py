"""A table as an Excel workbook, with real numbers and dates."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from dealer_console.files.cells import FORMULA_STARTS, Rows, Value

SHEET_ROWS = 1_048_575
"""All that Excel takes under a header. The rest goes on in further sheets."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EXCEL_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDTHS = {
    **dict.fromkeys(("at", "opened_at", "closed_at", "ruled_at", "game", "purpose"), 20),
    **dict.fromkeys(("source", "target", "signer", "cosigner", "player", "ruled_by"), 24),
    **dict.fromkeys(("claim", "reason", "shift_id"), 40),
}
_USUAL_WIDTH = 15


def write_xlsx(path: Path, columns: Sequence[str], rows: Rows, title: str, zone: str) -> int:
    """Returns the number of rows. Excel knows no time zones, so times are the clock's in `zone`."""
    book, count, clock = Workbook(write_only=True), 0, ZoneInfo(zone)
    try:
        sheet = _new_sheet(book, title, columns)
        for row in rows:
            if count and count % SHEET_ROWS == 0:
                sheet = _new_sheet(book, f"{title} {count // SHEET_ROWS + 1}", columns)
            sheet.append([_cell(sheet, value, clock) for value in row])
            count += 1
        # `Workbook.save` would leave the archive open if the disk filled.
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).write_data()
    except BaseException:
        for unfinished in book.worksheets:
            _discard(unfinished)
        raise
    return count


def _new_sheet(book: Workbook, title: str, columns: Sequence[str]) -> Any:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    headings = [WriteOnlyCell(sheet, name) for name in columns]
    for number, (name, heading) in enumerate(zip(columns, headings, strict=True), start=1):
        heading.font = Font(name="Calibri", size=11, bold=True)
        width = max(_WIDTHS.get(name, _USUAL_WIDTH), len(name) + 3)
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.append(headings)
    return sheet


def _discard(sheet: Any) -> None:
    """Remove a sheet's temporary file, which openpyxl would keep until the program ends."""
    if writer := sheet._writer:
        for step in (sheet._rows.close, writer.close, writer.cleanup):
            with suppress(OSError, ValueError):
                step()


def _cell(sheet: Any, value: Value, clock: ZoneInfo) -> object:
    if isinstance(value, str):
        return _text(sheet, value) if value else None
    if isinstance(value, datetime):
        value = value.astimezone(clock).replace(tzinfo=None, microsecond=0)
        form = "yyyy-mm-dd hh:mm:ss"
    elif isinstance(value, date):
        form = "yyyy-mm-dd"
    elif isinstance(value, Decimal):
        form = "0.0" if value.as_tuple().exponent == -1 else "#,##0.00"
    else:
        return value
    cell = WriteOnlyCell(sheet)
    cell.value, cell.number_format = value, form
    return cell


def _text(sheet: Any, text: str) -> object:
    text = _EXCEL_ESCAPE.sub("_x005F_", _NOT_XML.sub("\ufffd", text))
    if not text.startswith((*FORMULA_STARTS, "#")):
        return text
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.quotePrefix = True  # It stays text even after someone edits the cell.
    return cell
