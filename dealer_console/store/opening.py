"""Opening a database: its schema is created, or upgraded after a backup, if need be.

`upgrading` is imported only then, since Alembic is slow to load.
"""

from contextlib import closing

from dealer_console.output import made_folder
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.location import Location
from dealer_console.store.schema import FORMATS
from dealer_console.store.sqlite_file import read_only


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
            from dealer_console.store.upgrading import upgrade

            upgrade(database, found)
    except BaseException:
        database.close()
        raise
    return database


def open_unchanged(location: Location) -> Database:
    """For reading. A backup or a read-only file of an older format is upgraded only in a copy."""
    path = location.path
    if path is None or not path.exists():
        return open_database(location)
    with closing(Database(location, location.engine())) as original:
        found = original.format()
        if found in (None, FORMATS[-1]) or (original.has_log() and not read_only(path)):
            return open_database(location)
        from dealer_console.store.upgrading import upgraded_copy

        return upgraded_copy(original, found)
