"""Opening a database: its schema is created, or upgraded after a backup, if need be."""

from datetime import UTC, datetime

from sqlalchemy import Connection

from dealer_console.output import made_folder
from dealer_console.paths import user_folder
from dealer_console.store.backup import write_backup
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.location import Location
from dealer_console.store.player_index import index_players
from dealer_console.store.reader import Reader
from dealer_console.store.rebuild import rebuilding
from dealer_console.store.schema import FORMATS


def open_database(location: Location, *, create: bool = False) -> Database:
    """Open a database, upgrading an older format. Only `create` makes a missing one."""
    if location.path and not location.path.exists():
        if not create:
            raise StoreError("store-missing", place=str(location))
        made_folder(location.path.parent)
    database = Database(location, location.engine(create=create))
    try:
        found = database.format()
        if found is None and not create:
            raise StoreError("store-empty", place=str(location))
        if found != FORMATS[-1]:
            _upgrade(database, found)
    except BaseException:
        database.close()
        raise
    return database


def _upgrade(database: Database, found: str | None) -> None:
    """Bring a database from the format `found` (None: empty) to the latest, all or nothing."""
    from dealer_console.store.migrate import migrate  # Alembic is slow to import.

    if found is None:
        database.use_log(True)
    else:
        path = database.location.path
        folder = path.parent if path else made_folder(user_folder("data") / "backups")
        stem, now = path.stem if path else "postgresql", datetime.now(UTC)
        write_backup(database, folder / f"{stem}-format-{found}-{now:%Y%m%d-%H%M%S}.db")
    with database.transaction(write=True) as connection:
        migrate(connection, FORMATS[-1])
        if found is not None:
            _rebuild_summaries(connection)
            index_players(connection)


def _rebuild_summaries(connection: Connection) -> None:
    """Give the records the fields of today's format, by posting every event again."""
    journal = Reader(connection)
    with rebuilding() as rebuilt:
        for stream in journal.heads():
            for recorded in journal.events(stream):
                rebuilt.post(recorded)
        rebuilt.replace(connection)
