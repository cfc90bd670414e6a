"""What an administrator gets wrong, and what the command line then says."""

import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from dealer_console.cli import main
from dealer_console.service.service import Service
from tests.systems import WINDOWS
from tests.tamper import tamper

WRITERS = (["backup"], ["export", "ledger"], ["report", "shift", "--day", "2026-10-24"])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


@pytest.fixture
def refusal(capsys):
    """Runs a command that must exit 2, and returns what it said."""

    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        said = capsys.readouterr().err
        assert status == 2 and "Something went wrong" not in said
        return said

    return run


@pytest.mark.parametrize(
    "name",
    [
        *("a b", "Казино", "h#1", "p%20%s"),
        pytest.param("q?mode=ro", marks=pytest.mark.posix("? in a file's name")),
        pytest.param(":memory:", marks=pytest.mark.posix(": in a file's name")),
    ],
)
def test_any_name_will_do_for_a_file(casino, folder, name):
    assert main(["backup", "--db", casino.db, "-o", f"~{name}"]) == 0
    assert main(["restore", f"~{name}", "--db", name]) == 0
    assert main([f"--db={name}", "verify"]) == 0
    assert {path.name for path in folder.iterdir()} == {name, f"~{name}"}


@pytest.mark.parametrize(
    "name",
    [pytest.param("~nobody-at-all/x.db", marks=pytest.mark.posix("~user to look up")), "x" * 300],
    ids=["home", "long"],
)
def test_a_path_that_cannot_be_followed_is_refused(refusal, casino, name):
    for command in (["verify"], ["demo"], ["migrate"], ["restore", casino.db]):
        said = refusal(*command, "--db", name)
        # Windows finds no such file, and objects to the name only when it is written.
        assert ("x" * 300 if WINDOWS else "cannot be opened") in said


def test_an_empty_db_flag_does_not_mean_the_usual_database(refusal, casino, monkeypatch):
    monkeypatch.setenv("DEALER_CONSOLE_DB", casino.db)
    for command in (["verify"], ["report", "shift", "--json"]):
        assert "name a file" in refusal(*command, "--db", "")


@pytest.mark.parametrize("part", ["", "-wal", "-shm", "-journal"])
def test_no_output_replaces_any_part_of_a_database(refusal, casino, part):
    for command in WRITERS:
        assert "database" in refusal(*command, "--db", casino.db, "-o", casino.db + part)


def test_only_a_backup_replaces_a_backup(refusal, casino):
    for _ in range(2):
        assert main(["backup", "--db", casino.db, "-o", "copy.db"]) == 0
    for command in WRITERS[1:]:
        assert "database" in refusal(*command, "--db", "copy.db", "-o", "copy.db")
    assert main(["verify", "--db", "copy.db"]) == 0


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("UPDATE event SET at = 'x'", "Venue, event 1: the event or its transfers were changed"),
        ("DELETE FROM summary WHERE kind = 'table'", "RD1: the summary “table ” is missing"),
    ],
)
def test_a_report_that_trips_over_a_changed_row_names_it(casino, folder, capsys, change, named):
    table = casino.open_table()
    casino.play(table, "bet 1 10;deal 7 10 8")
    casino.close_table(table)
    tamper(casino, change)
    assert main(["report", "shift", "--last", "--db", casino.db, "-o", "shift.pdf"]) == 1
    assert named in capsys.readouterr().err
    assert list(folder.iterdir()) == []


def test_a_file_of_one_byte_is_not_taken_for_an_empty_database(refusal):
    Path("note").write_text("x")
    assert "is not a database" in refusal("demo", "--db", "note")
    assert Path("note").read_text() == "x"


@pytest.mark.parametrize(
    "line",
    [
        "verify postgresql://u:s3cret@127.0.0.1:1/d",
        "report postgresql://u:s3cret@127.0.0.1:1/d",
        "verify --bd postgresql://u@127.0.0.1:1/d?password=s3cret",
        "restore postgresql://u:s3cret@127.0.0.1:1/d --db new.db",
        "demo --db postgresql:/u:s3cret@127.0.0.1:1/d",
        "demo --db password=s3cret",
        "verify --db postgresql://u:a@127.0.0.1:1/s3cret@h/d",
        "verify --db postgresql://u:s3cret@127.0.0.1/d?port=x",
    ],
)
def test_a_mistyped_or_misplaced_address_keeps_its_password(refusal, folder, line):
    assert "s3cret" not in refusal(*line.split())
    assert list(folder.iterdir()) == []


def test_a_console_role_is_granted_by_the_owner_and_never_to_the_owner(refusal, postgres, folder):
    url = postgres.new_database()
    role = f"console_{url[-8:]}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {role} LOGIN")
    assert "can change the schema" in refusal("migrate", "--db", url, "--console-role", "postgres")
    assert main(["migrate", "--db", url, "--console-role", role]) == 0
    own = url.replace("postgres@", f"{role}@")
    assert "may not do that" in refusal("migrate", "--db", own, "--console-role", role)
    assert "no PostgreSQL role" in refusal("migrate", "--db", "new.db", "--console-role", role)
    assert list(folder.iterdir()) == []
    assert "not a PostgreSQL address" in refusal("verify", "--db", f"{url}?bogus=1")


def test_a_server_database_that_cannot_hold_every_name_is_refused(refusal, postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    assert "Create it with UTF8" in refusal("migrate", "--db", postgres.url("latin"))


@pytest.mark.posix("/dev/full")
def test_a_full_disk_behind_standard_output_is_named():
    command = [sys.executable, "-m", "dealer_console", "odds", "red-dog"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (2, "dealer-console: No space left on device.\n")


def test_without_standard_input_nothing_is_typed(casino, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["recover", "1", "--db", casino.db]) == 1
    assert "PIN" in capsys.readouterr().err


def test_on_a_backup_that_was_copied_into_place_a_reader_does_not_stop_play(casino):
    assert main(["backup", "--db", casino.db, "-o", "copy.db"]) == 0
    casino.service.close()
    with Service.open("copy.db") as casino.service:
        table = casino.open_table()
        with casino.service.reading() as repository:
            head = repository.head(table)
            casino.play(table, "bet 1 10")
            assert repository.head(table) == head < casino.ask(lambda later: later.head(table))
