"""Making the files that people import, and reading back those that are exported."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def workbook(rows, change=lambda sheet: None):
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


def repacked(data, change):
    """A workbook with `change(name, content)` applied to each of its parts."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return packed.getvalue()


def with_sheet_xml(rows):
    """A workbook of one heading, `name`, with this XML for its further rows."""
    end = b"</sheetData>"
    return repacked(workbook([["name"]]), lambda _, content: content.replace(end, rows + end))
