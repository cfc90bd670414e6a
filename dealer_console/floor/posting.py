"""Entering an event in the books: first its money, then whatever else it changes."""

from dealer_console.floor import ledger
from dealer_console.floor.books import CAGE
from dealer_console.floor.events import Draft, Page, Posted
from dealer_console.floor.ledger import add_by_purpose, into
from dealer_console.floor.records.cage import Cage, CageShift
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.table import Table


def post(draft: Draft, posted: Posted) -> None:
    """The same code serves a new event and a rebuild, so the two cannot differ."""
    page = Page(draft, posted)
    if posted.transfers:
        (_book_at_cage if posted.stream == CAGE else _book_at_table)(page)
    posted.event.apply(page)


def _book_at_table(page: Page) -> None:
    table, transfers = page.the(Table), page.posted.transfers
    tray = ledger.tray(table.id)
    if moved := sum(into(tray, transfer) for transfer in transfers):
        page.put(table.but(balance=table.balance + moved, standing_count=None))
    if table.shift_id:
        shift = page.the(Shift, table.shift_id)
        totals = add_by_purpose(shift.totals, tray, transfers)
        boxed = [t for t in transfers if t.purpose in (ledger.Purpose.RAKE, ledger.Purpose.TIP)]
        for box in (ledger.rake_box(table.id), ledger.tip_box(table.id)):
            totals = add_by_purpose(totals, box, boxed)
        page.put(shift.but(totals=totals))


def _book_at_cage(page: Page) -> None:
    cage, transfers = page.get(Cage) or Cage(), page.posted.transfers
    cash = cage.cash + sum(into(ledger.CAGE_CASH, transfer) for transfer in transfers)
    chips = cage.chips + sum(into(ledger.CAGE_CHIPS, transfer) for transfer in transfers)
    page.put(cage.but(cash=cash, chips=chips, count_stands=False))
    if cage.shift_id:
        shift = page.the(CageShift, cage.shift_id)
        page.put(
            shift.but(
                cash_moves=add_by_purpose(shift.cash_moves, ledger.CAGE_CASH, transfers),
                chip_moves=add_by_purpose(shift.chip_moves, ledger.CAGE_CHIPS, transfers),
            )
        )
