import hashlib
import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from dealer_console.cli import main
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.events import Entered
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import upkeep
from dealer_console.store import codec
from dealer_console.store.errors import StoreError
from dealer_console.store.location import Location
from tests.casino import Casino


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE event SET body = ''",
        "DELETE FROM event",
        "UPDATE transfer SET cents = 1",
        "DELETE FROM transfer",
    ],
)
def test_the_journal_refuses_change(either_casino, statement):
    either_casino.open_table()
    with (
        either_casino.service.database.engine.connect() as connection,
        pytest.raises(DBAPIError, match="append-only"),
    ):
        connection.execute(text(statement))


def test_replace_does_not_slip_past_the_triggers(casino):
    with (
        closing(sqlite3.connect(casino.db)) as connection,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        connection.execute("INSERT OR REPLACE INTO event SELECT * FROM event")


@pytest.mark.parametrize("values", ["'a', 'b', 0", "'a', 'b', -5", "'a', 'a', 5"])
def test_a_transfer_needs_two_accounts_and_cents_above_zero(either_casino, values):
    with (
        either_casino.service.database.engine.connect() as connection,
        pytest.raises(DBAPIError, match=r"(?i)check"),
    ):
        connection.execute(text(f"INSERT INTO transfer VALUES ('venue', 1, 0, {values}, 'tip')"))


@pytest.mark.filterwarnings("ignore:.*expression-based index")
def test_the_models_have_the_columns_that_the_migrations_make(either_casino):
    with either_casino.service.database.engine.connect() as connection:
        changes = compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)
    only_in_migrations = ("remove_index", "remove_fk", "remove_constraint")
    assert [change for change in changes if change[0] not in only_in_migrations] == []


def test_the_hash_is_as_documented(casino):
    table = casino.open_table()
    with closing(sqlite3.connect(casino.db)) as connection:
        *columns, stored = connection.execute(
            "SELECT previous, stream, number, kind, version, at, day, period, actor, cosigner,"
            " command_id, body, hash FROM event WHERE stream = ? AND number = 3",
            [table],
        ).fetchone()
    transfers = [["transit", f"float:{table}", 4_000_00, "issue"]]
    canonical = json.dumps([*columns, transfers], separators=(",", ":"))
    assert hashlib.sha256(canonical.encode()).hexdigest() == stored


def test_an_older_event_is_upgraded_when_read_and_a_newer_one_refused(casino, monkeypatch):
    table = casino.open_table()
    casino.play(table, "bet 1 10")
    row, _ = casino.ask(lambda repository: next(repository.event_rows(table, 5)))
    older = {**row, "version": 0, "body": '{"hand": 1, "entry": "bet 1 10"}'}
    upgrade = lambda body: {"hand": body["hand"], "entries": [body["entry"]]}  # noqa: E731
    monkeypatch.setitem(codec.UPGRADES, ("entered", 0), upgrade)
    assert codec.read_event(older, []).event == Entered(1, ("bet 1 10",))
    with pytest.raises(StoreError, match="store-event-unknown"):
        codec.read_event({**row, "version": 2}, [])


def test_everyday_queries_never_walk_through_history(casino):
    table, engine, plans = casino.open_table(), casino.service.database.engine, []

    def explain(connection, cursor, statement, parameters, *_):
        if "FROM summary" in statement:
            plan = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            plans.append(plan.fetchone()[3])

    day = casino.shift(table).day
    event.listen(engine, "before_cursor_execute", explain)
    casino.find(Slip, live=True)
    casino.find(Dispute, stream=table, live=True)
    casino.find(Shift, days=(day, day))
    casino.find(PlayedHand, stream=table, days=(day.replace(day=1), day), tags=["seat:1"])
    assert [plan.partition("(")[2] for plan in plans] == [
        "kind=? AND live=? AND day>?)",
        "kind=? AND live=? AND day>?)",
        "kind=? AND day=?)",
        "kind=? AND stream=? AND day>? AND day<?)",
    ]


def test_what_is_waiting_is_counted_and_listed_without_reading_it_all(casino):
    with closing(sqlite3.connect(casino.db)) as other, casino.service.reading() as repository:
        driver, asked = repository.connection.connection.driver_connection, []
        driver.set_trace_callback(asked.append)
        repository.live_counts(Dispute)
        repository.find(Dispute, stream="table", live=True, newest_first=True, limit=5)
        counted, listed = (other.execute(f"EXPLAIN QUERY PLAN {q}").fetchone()[3] for q in asked)
    assert "COVERING INDEX summary_live_by_stream" in counted
    assert "summary_still_live" in listed


def test_a_repeated_command_is_found_by_its_index_and_its_whole_id(casino):
    table, asked = casino.open_table(), []
    for command_id in ("a-same-ending", "b-same-ending", "a-same-ending"):
        casino.do(BuyIn(table, "1", 100_00), command_id=command_id)
    assert casino.shift(table).buy_ins == 200_00
    with casino.service.database.writing(()) as writer:
        driver = writer.connection.connection.driver_connection
        driver.set_trace_callback(asked.append)
        writer.recorded_by("new")
        assert "event_by_command" in driver.execute(f"EXPLAIN QUERY PLAN {asked[0]}").fetchone()[3]


def test_the_console_role_can_play_and_cannot_change_the_journal_or_the_schema(postgres, tmp_path):
    owner = postgres.new_database()
    role = f"console_{owner[-8:]}"
    with psycopg.connect(owner, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {role} LOGIN")
    assert main(["migrate", "--db", owner, "--console-role", role]) == 0
    assert main(["migrate", "--db", owner, "--console-role", "nobody"]) == 2
    url = owner.replace("postgres@", f"{role}@")
    casino = Casino(url)
    with casino.service:
        table = casino.open_table()
        casino.add_player()
        casino.do(BuyIn(table, "1", 100_00))
        casino.do(Enter(table, ("bet 1 10", "deal 8 8 8")))
        assert upkeep.back_up(casino.service.database, tmp_path / "backup.db").hands == 1
    for statement in (
        "UPDATE event SET body = ''",
        "DELETE FROM transfer",
        "TRUNCATE event CASCADE",
        "ALTER TABLE event DISABLE TRIGGER USER",
        "SET session_replication_role = replica",
        "DROP TABLE summary",
        "CREATE TABLE extra (id int)",
        "UPDATE alembic_version SET version_num = 'x'",
    ):
        with (
            psycopg.connect(url) as connection,
            pytest.raises(psycopg.errors.InsufficientPrivilege),
        ):
            connection.execute(statement)


def test_a_password_is_never_shown(postgres, capsys):
    server = postgres.url("missing", "someone:s3cret")
    for url in (
        server,
        f"{postgres.url('missing')}?password=s3cret",
        server.replace(":s3", ":@s3"),
    ):
        assert main(["verify", "--db", url]) == 2
        said = capsys.readouterr().err
        assert "s3cret" not in said
        assert "no such database or user" in said or "not a PostgreSQL address" in said
    assert "s3cret" not in f"{Location.of(server)} {Location.of(server)!r}"
