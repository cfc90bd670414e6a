"""Keeping and giving up a table's lease. Taking one is a command, since it may need a signature."""

from datetime import datetime

from sqlalchemy import Delete, Update, delete, update

from dealer_console.store.codec import instant_text
from dealer_console.store.database import Database
from dealer_console.store.schema import LEASE


def beat(database: Database, table_id: str, console: str, now: datetime) -> bool:
    """Say that the console is alive. False if the table is no longer its own."""
    return _on_own(database, update(LEASE).values(beat_at=instant_text(now)), table_id, console)


def release(database: Database, table_id: str, console: str) -> None:
    _on_own(database, delete(LEASE), table_id, console)


def _on_own(database: Database, change: Update | Delete, table_id: str, console: str) -> bool:
    own = change.where(LEASE.c.table_id == table_id, LEASE.c.console == console)
    with database.writing(()) as writer:
        return writer.connection.execute(own).rowcount > 0
