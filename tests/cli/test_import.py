import io

import pytest

from dealer_console.cli import main
from dealer_console.service import queries
from dealer_console.service.service import Service

STAFF = "name,role,badge\nLaia,cashier,007\nDani,inspector,\nIvo,inspector,\n"


@pytest.fixture
def run(casino, tmp_path, monkeypatch, capsys):
    """Imports staff, and returns the status, all that was printed and the names added."""

    def run(flags="", typed="", content=STAFF, db=casino.db):
        (tmp_path / "staff.csv").write_bytes(content.encode("cp1251"))
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["import", "staff", str(tmp_path / "staff.csv"), "--db", db, *flags.split()])
        with Service.open(db) as service:
            added = [one.name for one in service.query(queries.staff).values() if not one.has_pin]
        return status, "".join(capsys.readouterr()), added

    return run


def test_it_shows_the_changes_and_takes_the_pin_from_standard_input(run):
    assert run("--manager 1", "1111\n") == (
        0,
        "add    Laia (Roles: Cashier; Badge: 007)\n"
        "change Dani (Roles: Dealer → Inspector)\n"
        "New: 1. Changed: 1. Unchanged: 1.\n"
        "The list was imported. New staff can sign in once a manager has set their PINs.\n",
        ["Laia"],
    )
    assert run() == (0, "New: 0. Changed: 0. Unchanged: 3.\nNothing was changed.\n", ["Laia"])


@pytest.mark.parametrize(
    ("flags", "typed", "status", "message"),
    [
        ("--dry-run", "", 0, "add    Laia"),
        ("", "1111\n", 2, "Name a manager with --manager"),
        ("--manager 1", "", 2, "give the PIN"),
        ("--manager 1", "9999\n", 1, "Wrong PIN."),
        ("--manager 3", "3333\n", 1, "This needs: a manager."),
        ("--manager 77", "1111\n", 1, "Nobody has that staff number"),
        ("--encoding klingon", "", 2, "is not a text encoding"),
    ],
)
def test_without_a_managers_pin_nothing_changes(run, flags, typed, status, message):
    ended, said, added = run(flags, typed)
    assert (ended, added) == (status, [])
    assert message in said


def test_a_practice_database_needs_no_pin(run, tmp_path):
    main(["demo", "--db", db := str(tmp_path / "demo.db")])
    status, said, added = run(content="Role;Name\nDealer;Борис Орлов", db=db)
    assert (status, added) == (0, ["Борис Орлов"])
    assert "read as Windows-1251" in said


def test_every_error_is_named_by_row_and_column(run):
    status, said, added = run(
        "--manager 1", "1111\n", "Name,Role\nLaia,dealer\n\nPau,chef\n,dealer"
    )
    assert (status, added) == (1, [])
    assert "Row 4, column B (Role): “chef” is not a role." in said
    assert "Row 5, column A (Name): Enter a name." in said


def test_a_missing_file_or_database_is_not_made(casino, tmp_path, capsys):
    assert main(["import", "players", str(tmp_path / "no.csv"), "--db", casino.db]) == 2
    assert "Cannot read" in capsys.readouterr().err
    assert main(["import", "players", __file__, "--db", str(tmp_path / "no.db")]) == 2
    assert not list(tmp_path.glob("no.*"))
