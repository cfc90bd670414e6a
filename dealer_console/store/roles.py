"""The PostgreSQL role for consoles."""

from sqlalchemy import text

from dealer_console.paths import bundled
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError


def grant_console_role(database: Database, role: str) -> None:
    """Apply `db/roles/console.sql` to a role that exists."""
    script = bundled("db", "roles", "console.sql").read_text(encoding="utf-8")
    known = text("SELECT quote_ident(rolname) FROM pg_roles WHERE rolname = :role")
    with database.transaction(write=True) as connection:
        quoted = None if database.location.path else connection.scalar(known, {"role": role})
        if quoted is None:
            raise StoreError("store-no-role", place=str(database.location), role=role)
        granting = connection.execution_options(no_parameters=True)
        granting.exec_driver_sql(script.replace(':"role"', quoted))
