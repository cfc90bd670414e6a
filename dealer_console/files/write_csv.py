"""A table as CSV that Excel opens by a double click, and that programs can read."""

import csv
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from dealer_console.files.cells import FORMULA_STARTS, Rows, Value


def write_csv(path: Path, columns: Sequence[str], rows: Rows) -> int:
    """Returns the number of rows."""
    count = 0
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        for row in rows:
            writer.writerow(map(_field, row))
            count += 1
    return count


def _field(value: Value) -> Value:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_STARTS) else value
    if isinstance(value, bool):
        return "true" if value else "false"
    return value.isoformat(timespec="seconds") if isinstance(value, datetime) else value
