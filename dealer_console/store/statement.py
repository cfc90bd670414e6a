"""Statements on the path of a dealer's key."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.dialects import sqlite


class Statement:
    """On SQLite it goes straight to the driver, which keeps it prepared.

    There SQLAlchemy's work around a statement takes several times as long as the statement. Every
    value must be a named parameter of a plain type.
    """

    def __init__(self, statement: Any) -> None:
        self._statement = statement

    @cached_property
    def _for_sqlite(self) -> str:
        return str(self._statement.compile(dialect=sqlite.dialect(paramstyle="named")))

    def rows(self, connection: Connection, **values: object) -> Sequence[Sequence[Any]]:
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, values).all()
        driver: Any = connection.connection.driver_connection
        found: list[Sequence[Any]] = driver.execute(self._for_sqlite, values).fetchall()
        return found

    def value(self, connection: Connection, **values: object) -> Any:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.rows(connection, **values)), None)

    def write(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        if connection.dialect.name != "sqlite":
            connection.execute(self._statement, rows)
        else:
            driver: Any = connection.connection.driver_connection
            driver.executemany(self._for_sqlite, rows)
