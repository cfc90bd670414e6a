"""Running the migrations in `db/`."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from dealer_console.paths import bundled
from dealer_console.store.errors import StoreError


def migrate(connection: Connection, to_format: str) -> None:
    """Bring the schema to a format, within the connection's transaction."""
    if connection.dialect.name == "postgresql":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        # Any other would refuse a name in the middle of a shift. SQL_ASCII takes every byte.
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError("store-encoding", encoding=encoding)
    config = Config()
    config.set_main_option("script_location", str(bundled("db", "migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, to_format)
