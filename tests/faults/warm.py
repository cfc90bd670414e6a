"""What the process that consoles are forked from loads first, so that a restart costs little."""

from importlib import import_module

from dealer_console.floor.core.event_kinds import event_kinds

event_kinds()
for module in (
    "tests.casino",
    "tests.faults.audit",
    "tests.faults.table_console",
    "dealer_console.store.server_link",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "dealer_console.games.red_dog.rules",
):
    import_module(module)
