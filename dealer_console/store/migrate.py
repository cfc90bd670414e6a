"""Running the migrations in `db/`."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from dealer_console.paths import bundled


def migrate(connection: Connection, to_format: str) -> None:
    """Bring the schema to a format, within the connection's transaction."""
    config = Config()
    config.set_main_option("script_location", str(bundled("db", "migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, to_format)
