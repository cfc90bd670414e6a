"""Applying an event to the records: first its money, then whatever else it changes."""

from dealer_console.floor.cage.records import Cage, CageShift, VaultBook
from dealer_console.floor.core import ledger
from dealer_console.floor.core.events import PendingRecords, Projection, RecordedEvent
from dealer_console.floor.core.ledger import add_by_purpose, into
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift


def post(pending: PendingRecords, recorded: RecordedEvent) -> None:
    """Apply an event to the records: its transfers to the balances, then its own changes.

    The same code serves a new event and a rebuild, so the two cannot differ.
    """
    projection = Projection(pending, recorded)
    if recorded.transfers:
        (_book_at_cage if recorded.stream == CAGE else _book_at_table)(projection)
        for transfer in recorded.transfers:
            if ledger.VAULT in (transfer.source, transfer.target):
                projection.put((projection.get(VaultBook) or VaultBook()).after(transfer))
    recorded.event.apply(projection)


def _book_at_table(projection: Projection) -> None:
    """Move the live float, and the open shift's totals by purpose."""
    table, transfers = projection.the(Table), projection.recorded.transfers
    tray = ledger.tray(table.id)
    if moved := sum(into(tray, transfer) for transfer in transfers):
        projection.put(table.but(balance=table.balance + moved, standing_count=None))
    if table.shift_id:
        shift = projection.the(Shift, table.shift_id)
        totals = add_by_purpose(shift.totals, tray, transfers)
        boxed = [t for t in transfers if t.purpose in (ledger.Purpose.RAKE, ledger.Purpose.TIP)]
        for box in (ledger.rake_box(table.id), ledger.tip_box(table.id)):
            totals = add_by_purpose(totals, box, boxed)
        projection.put(shift.but(totals=totals))


def _book_at_cage(projection: Projection) -> None:
    """Move the cage's cash and chips, and the open cage shift's totals by purpose."""
    cage, transfers = projection.get(Cage) or Cage(), projection.recorded.transfers
    cash = cage.cash + sum(into(ledger.CAGE_CASH, transfer) for transfer in transfers)
    chips = cage.chips + sum(into(ledger.CAGE_CHIPS, transfer) for transfer in transfers)
    stands = cage.count_stands and (cash, chips) == (cage.cash, cage.chips)
    projection.put(cage.but(cash=cash, chips=chips, count_stands=stands))
    if cage.shift_id:
        shift = projection.the(CageShift, cage.shift_id)
        projection.put(
            shift.but(
                cash_moves=add_by_purpose(shift.cash_moves, ledger.CAGE_CASH, transfers),
                chip_moves=add_by_purpose(shift.chip_moves, ledger.CAGE_CHIPS, transfers),
            )
        )
