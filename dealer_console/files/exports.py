"""Exporting to a file, which is written whole or not at all."""

from collections.abc import Iterable
from contextlib import closing
from datetime import date
from pathlib import Path

from dealer_console.engine.phrase import Unreadable
from dealer_console.files import contents, ledger
from dealer_console.files.write_csv import write_csv
from dealer_console.output import whole_file
from dealer_console.service import queries
from dealer_console.service.progress import Progress, quietly
from dealer_console.service.service import Service
from dealer_console.text.language import speaking

_TABLE = (".csv", ".xlsx")
SUFFIXES = {"hands": (".txt",), "shifts": _TABLE, "ledger": _TABLE, "disputes": _TABLE}
"""What can be exported, and its forms. A name with no known suffix gets the first."""

_OTHER_FORMS = (".xlsx", ".xls", ".xlsm", ".ods", ".pdf", ".json")
"""A file named so would be opened as something that it is not."""


def export(
    service: Service,
    what: str,
    path: Path,
    since: date | None = None,
    until: date | None = None,
    progress: Progress = quietly,
) -> int:
    """Write these gaming days as they stand at one moment, and return the hands or rows."""
    days, suffix = (since or date.min, until or date.max), path.suffix.lower()
    if days[0] > days[1]:
        raise Unreadable("report-days-backwards", first=str(since), last=str(until))
    if suffix in _OTHER_FORMS and suffix not in SUFFIXES[what]:
        raise Unreadable("export-form", suffix=suffix, suffixes=", ".join(SUFFIXES[what]))
    with speaking("en"), whole_file(path) as partial, service.reading() as repository:
        zone, now = queries.venue(repository).zone, service.now()
        # Rows that are left unread hold a cursor, which must close before its transaction does.
        if what == "hands":
            with closing(contents.hands(repository, days, progress)) as hands:
                return _write_hands(partial, hands)
        columns, rows = {
            "shifts": (contents.SHIFT_COLUMNS, contents.shifts(repository, days, progress, now)),
            "ledger": (ledger.COLUMNS, ledger.rows(repository, days, progress)),
            "disputes": (contents.DISPUTE_COLUMNS, contents.disputes(repository, days, progress)),
        }[what]
        with closing(rows):
            if suffix != ".xlsx":
                return write_csv(partial, columns, rows)
            from dealer_console.files.write_xlsx import write_xlsx  # openpyxl is slow to import.

            return write_xlsx(partial, columns, rows, what, zone)


def _write_hands(path: Path, hands: Iterable[str]) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for hand in hands:
            file.write(f"\n{hand}" if count else hand)
            count += 1
    return count
