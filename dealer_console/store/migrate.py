"""Creating and upgrading the schema with the migrations in `db/`."""

from alembic import command
from alembic.config import Config

from dealer_console.paths import bundled
from dealer_console.store.database import Database
from dealer_console.store.errors import translated


def migrate(database: Database, found: str | None) -> None:
    """Bring a database from the format `found` (None: empty) to the latest, all or nothing."""
    if found is None and database.location.path:
        with translated(str(database.location)), database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    config = Config()
    config.set_main_option("script_location", str(bundled("db", "migrations")).replace("%", "%%"))
    with database.transaction(write=True) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
