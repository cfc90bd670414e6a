"""What the process that consoles are forked from loads first, so that a restart costs little."""

from importlib import import_module

from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.core.event_kinds import event_kinds
from dealer_console.practice.players import habits_for

event_kinds()
for module in (
    "tests.casino",
    "tests.faults.audit",
    "tests.faults.table_console",
    "dealer_console.store.server_link",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
):
    import_module(module)
for game in GAME_NAMES:
    habits_for(game)
