"""Where the house's cash and chips are, added up over the vault, the cage and the tables."""

from dealer_console.floor.cage.records import Cage, Position, VaultBook, VaultCount
from dealer_console.floor.cage.slip_records import chips_in_transit
from dealer_console.floor.core.records import CAGE, RecordFinder
from dealer_console.floor.credit.records import Account
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift


def vault_book(records: RecordFinder) -> VaultBook:
    """What all streams together have put into the vault."""
    books = records.find(VaultBook)
    return VaultBook(*(sum(getattr(one, n) for one in books) for n in ("cash", "chips", "stock")))


def chips_outstanding(records: RecordFinder) -> int:
    """The value of the chips that are nowhere in the house, and so are with players."""
    book = vault_book(records)
    in_the_house = (
        book.chips
        + (records.get(Cage, CAGE) or Cage()).chips
        + sum(table.balance for table in records.find(Table))
        + sum(shift.rake + shift.tips for shift in records.find(Shift, live=True))
        + chips_in_transit(records)
    )
    return book.stock - in_the_house


def position(records: RecordFinder) -> Position:
    """What the house holds and owes beyond the cage's drawer, now."""
    book, accounts = vault_book(records), records.find(Account, live=True)
    cash, chips = (book.cash, book.chips) if records.find(VaultCount, limit=1) else (None, None)
    owed, held = sum(one.owed for one in accounts), sum(one.held for one in accounts)
    return Position(cash, chips, chips_outstanding(records), owed, held)
