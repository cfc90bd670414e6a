"""Creating a schema, or bringing an older format up to today's."""

from contextlib import ExitStack
from datetime import UTC, datetime

from sqlalchemy import Connection

from dealer_console.engine.phrase import Phrase, Unsound, phrase
from dealer_console.floor.tables.records import Table
from dealer_console.output import made_folder
from dealer_console.paths import user_folder
from dealer_console.store import chain, codec
from dealer_console.store.backup import copy_to_file, write_backup
from dealer_console.store.chain import FIXED_STREAMS
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.leftovers import scratch_folder
from dealer_console.store.location import Location
from dealer_console.store.migrate import migrate
from dealer_console.store.player_index import index_players
from dealer_console.store.reader import Reader
from dealer_console.store.rebuild import UNBOOKABLE, rebuilding
from dealer_console.store.roles import owns_schema
from dealer_console.store.schema import FORMATS


def upgraded_copy(original: Database, found: str | None) -> Database:
    """A copy in today's format, which is removed when it is closed."""
    with ExitStack() as cleanup:
        path = cleanup.enter_context(scratch_folder()) / "copy.db"
        path.touch()
        location = Location(path, shown_as=str(original.location))
        copy_to_file(original, path, location.shown_as)
        copy = Database(location, location.engine())
        cleanup.callback(copy.engine.dispose)
        if found != FORMATS[-1]:
            _migrate(copy, found)
        copy.on_close.push(cleanup.pop_all())
    return copy


def upgrade(database: Database, found: str | None) -> None:
    """Bring a database from the format `found` (None: empty) to the latest, all or nothing."""
    if found is None:
        database.use_log(True)
        _migrate(database, None)
        return
    path = database.location.path
    if path is None and not owns_schema(database):
        raise StoreError("store-older", place=str(database.location), version=found)
    folder = path.parent if path else made_folder(user_folder("data") / "backups")
    stem, now = path.stem if path else "postgresql", datetime.now(UTC)
    backup = folder / f"{stem}-format-{found}-{now:%Y%m%d-%H%M%S}.db"
    write_backup(database, backup)
    try:
        _migrate(database, found)
    except Unsound:
        backup.unlink()  # The database is as it was, and every try would leave another copy.
        raise


def _migrate(database: Database, found: str | None) -> None:
    with database.transaction(write=True) as connection:
        migrate(connection, FORMATS[-1])
        if found is not None:
            _rebuild_summaries(connection, str(database.location))
            index_players(connection)


def _rebuild_summaries(connection: Connection, place: str) -> None:
    """Give the records the fields of today's format, by posting every event again.

    A fault in the hash chain stays for `verify` to report. Only an event that cannot be posted
    stops the upgrade, which then names its stream's first fault as the likely cause.
    """
    journal = Reader(connection)
    faults: dict[str, tuple[int, Phrase]] = {}

    def note(stream: str, number: int, what: Phrase) -> None:
        faults.setdefault(stream, (number, what))

    with rebuilding() as rebuilt:
        for stream in chain.all_streams(journal):
            for row, transfers in chain.checked_rows(journal, stream, note):
                try:
                    rebuilt.post(codec.read_event(row, transfers))
                except UNBOOKABLE:
                    number, what = faults.get(stream, (row["number"], phrase("fault-unreadable")))
                    table = rebuilt.pending.get(Table, stream)
                    name = table.name if table else FIXED_STREAMS.get(stream, str(stream))
                    fault = phrase("fault-at", stream=name, number=str(number), what=what)
                    raise Unsound("upgrade-unsound", place=place, first=fault) from None
        rebuilt.replace(connection)
