"""What the cage desk and the count room look at."""

from datetime import date, timedelta
from typing import NamedTuple

from dealer_console.floor.books import CAGE
from dealer_console.floor.records.cage import Cage, CageShift
from dealer_console.floor.records.dispute import Debt
from dealer_console.floor.records.player import Payment
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.slip import Slip
from dealer_console.floor.records.table import Table
from dealer_console.service import queries
from dealer_console.store.reader import Reader

_RECENT_SLIPS = 100
_RECENT_SHIFTS = 60
_RECOUNT_DAYS = timedelta(days=7)


class CageDesk(NamedTuple):
    cage: Cage
    shift: CageShift | None
    """The open one."""
    closed: list[CageShift]
    slips: list[Slip]
    """Those still open, oldest first; then the latest of the rest."""
    payments: list[Payment]
    """The open shift's, newest first."""
    debts: list[Debt]
    people: dict[str, queries.Person]
    """The players whom the payments and debts name."""
    tables: dict[str, Table]


def cage_desk(books: Reader) -> CageDesk:
    cage = books.get(Cage, CAGE) or Cage()
    shift = books.get(CageShift, CAGE, cage.shift_id) if cage.shift_id else None
    shifts = books.find(CageShift, newest_first=True, limit=_RECENT_SHIFTS)
    recent = books.find(Slip, newest_first=True, limit=_RECENT_SLIPS)
    slips = books.find(Slip, live=True) + [slip for slip in recent if not slip.filing().live]
    payments = _payments(books, shift) if shift else []
    debts = books.find(Debt, live=True)
    named = {one.player_id for one in payments} | {one.player_id for one in debts}
    people = queries.people(books, [one for one in named if one])
    tables = {table.id: table for table in books.find(Table)} if debts else {}
    closed = [one for one in shifts if one.closed_at]
    return CageDesk(cage, shift, closed, slips, payments, debts, people, tables)


def _payments(books: Reader, shift: CageShift) -> list[Payment]:
    # From the day before, in case the clock or the start of the gaming day has been moved.
    days = shift.day - timedelta(days=1), date.max
    tags = [f"shift:{shift.id}"]
    return books.find(Payment, stream=CAGE, days=days, tags=tags, newest_first=True)


def boxes(books: Reader, today: date) -> list[Shift]:
    """The closed shifts whose boxes wait to be counted, oldest first; then the week's counted."""
    waiting = [shift for shift in books.find(Shift, live=True) if shift.closed_at]
    recent = books.find(Shift, days=(today - _RECOUNT_DAYS, today), newest_first=True)
    return waiting + [shift for shift in recent if not shift.provisional]
