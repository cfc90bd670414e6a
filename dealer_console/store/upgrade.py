"""Creating a database's schema, or upgrading it after taking a backup."""

from datetime import UTC, datetime

from dealer_console.output import made_folder
from dealer_console.paths import user_folder
from dealer_console.store.backup import write_backup
from dealer_console.store.database import Database
from dealer_console.store.migrate import migrate
from dealer_console.store.schema import FORMATS


def upgrade(database: Database, found: str | None) -> None:
    """Bring a database from the format `found` (None: empty) to the latest, all or nothing."""
    if found is None:
        database.use_log(True)
    else:
        path = database.location.path
        folder = path.parent if path else made_folder(user_folder("data") / "backups")
        stem, now = path.stem if path else "postgresql", datetime.now(UTC)
        write_backup(database, folder / f"{stem}-format-{found}-{now:%Y%m%d-%H%M%S}.db")
    with database.transaction(write=True) as connection:
        migrate(connection, FORMATS[-1])
