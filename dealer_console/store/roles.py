"""The PostgreSQL role for consoles."""

from sqlalchemy import text

from dealer_console.paths import bundled
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError

_OWNS = text(
    "SELECT pg_has_role(:role, relowner, 'MEMBER') FROM pg_class WHERE oid = 'event'::regclass"
)


def owns_schema(database: Database) -> bool:
    with database.transaction(write=False) as connection:
        user = connection.scalar(text("SELECT current_user"))
        return bool(connection.scalar(_OWNS, {"role": user}))


def grant_console_role(database: Database, role: str) -> None:
    """Apply `db/roles/console.sql` to a PostgreSQL role that exists and does not own the schema."""
    script = bundled("db", "roles", "console.sql").read_text(encoding="utf-8")
    known = text("SELECT quote_ident(rolname) FROM pg_roles WHERE rolname = :role")
    place = str(database.location)
    with database.transaction(write=True) as connection:
        quoted = connection.scalar(known, {"role": role})
        if quoted is None:
            raise StoreError("store-no-role", place=place, role=role)
        # A GRANT by anyone but the owner does nothing, and only warns.
        if not owns_schema(database):
            raise StoreError("store-denied", place=place)
        if connection.scalar(_OWNS, {"role": role}):
            raise StoreError("store-role-owns", role=role)
        granting = connection.execution_options(no_parameters=True)
        granting.exec_driver_sql(script.replace(':"role"', quoted))
