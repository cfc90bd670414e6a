"""Copying a whole database, as it stands at one moment, while tables are in play."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, MetaData
from sqlalchemy.exc import SAWarning

from dealer_console.output import whole_file
from dealer_console.privacy import keep_private
from dealer_console.store.database import Database
from dealer_console.store.errors import translated
from dealer_console.store.leftovers import in_use
from dealer_console.store.location import Location
from dealer_console.store.schema import LEASE

_ROWS_AT_ONCE = 2_000


def write_backup(source: Database, path: Path) -> None:
    with pending_backup(source, path):
        pass


@contextmanager
def pending_backup(source: Database, path: Path) -> Iterator[Path]:
    """A copy that takes the place of `path` afterwards, unless an exception stops it.

    Only its owner can read it, since it holds PIN hashes and names.
    """
    with whole_file(path, backup=True) as partial, in_use(partial):
        keep_private(partial)
        copy_to_file(source, partial, shown_as=str(path))
        yield partial


def copy_to_file(source: Database, empty_file: Path, shown_as: str) -> None:
    location = Location(empty_file.absolute(), shown_as=shown_as)
    with closing(Database(location, location.engine())) as target:
        if source.location.path:
            _copy_pages(source, target)
        else:
            copy_rows(source, target)
        with target.transaction(write=True) as connection:
            connection.execute(LEASE.delete())
        target.use_log(False)


def _copy_pages(source: Database, target: Database) -> None:
    with (
        source.transaction(write=False) as reading,
        translated(str(target.location)),
        target.engine.connect() as writing,
    ):
        driver: Any = reading.connection.driver_connection
        driver.backup(writing.connection.driver_connection)


def copy_rows(source: Database, target: Database) -> None:
    """Give an empty database the source's schema and rows, all or nothing."""
    from dealer_console.store.migrate import migrate  # Alembic is slow to import.

    with source.transaction(write=False) as reading, target.transaction(write=True) as writing:
        migrate(writing, reading.exec_driver_sql("SELECT * FROM alembic_version").scalar_one())
        _copy_tables(reading, writing)


def _copy_tables(reading: Connection, writing: Connection) -> None:
    schema = MetaData()
    # It warns that it cannot describe an index on an expression, which is not needed here.
    with warnings.catch_warnings(action="ignore", category=SAWarning):
        schema.reflect(writing, only=lambda name, _: name != "alembic_version")
    writing.execute(schema.tables["stream"].delete())
    for table in schema.sorted_tables:
        rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for page in rows.mappings().partitions():
            writing.execute(table.insert(), [dict(row) for row in page])
