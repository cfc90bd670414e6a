"""Changing a database behind the program's back."""

from sqlalchemy import text


def tamper(casino, statements, **values):
    """Run statements, separated by semicolons, with the journal's triggers out of the way."""
    with casino.service.database.transaction(write=True) as connection:
        if connection.dialect.name == "sqlite":
            triggers = text("SELECT name FROM sqlite_master WHERE type = 'trigger'")
            for name in connection.scalars(triggers).all():
                connection.execute(text(f"DROP TRIGGER {name}"))
        else:
            connection.execute(text("SET LOCAL session_replication_role = replica"))
        for statement in statements.split(";"):
            connection.execute(text(statement), values)
