"""Writing many rows in few statements, for work that holds a lock meanwhile."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table

_AT_ONCE = 1_000

Rows = Sequence[Mapping[str, Any]]


def insert_all(connection: Connection, table: Table, rows: Rows, *, replace: bool = False) -> None:
    """With `replace`, a row takes the place of any that has its key."""
    names = [f'"{column.name}"' for column in table.columns]
    keys = [f'"{column.name}"' for column in table.primary_key]
    changes = ", ".join(f"{name} = excluded.{name}" for name in names if name not in keys)
    conflict = f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}" if replace else ""
    for source, values in _sources(connection, table, rows):
        statement = f"INSERT INTO {table.name} ({', '.join(names)}) {source} {conflict}"
        connection.exec_driver_sql(statement, values)


def delete_all(connection: Connection, table: Table, rows: Rows) -> None:
    """Rows that are given whole."""
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    for source, values in _sources(connection, table, rows):
        connection.exec_driver_sql(
            f"DELETE FROM {table.name} WHERE ({names}) IN ({source})", values
        )


def _sources(connection: Connection, table: Table, rows: Rows) -> Iterator[tuple[str, Any]]:
    """A query that gives some of the rows, and its parameters. A server gets them as JSON."""
    names = [column.name for column in table.columns]
    for start in range(0, len(rows), _AT_ONCE):
        some = rows[start : start + _AT_ONCE]
        if connection.dialect.name == "sqlite":
            marks = ", ".join("?" * len(names))
            yield f"VALUES ({marks})", [tuple(row[name] for name in names) for row in some]
        else:
            listed = ", ".join(f'"{name}"' for name in names)
            text = json.dumps(some, ensure_ascii=False, default=lambda data: f"\\x{data.hex()}")
            yield f"SELECT {listed} FROM json_populate_recordset(NULL::{table.name}, %s)", (text,)
