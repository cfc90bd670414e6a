import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from dealer_console import paths
from dealer_console.cli import main
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.service import queries, upkeep
from dealer_console.service.pins import authenticate
from dealer_console.service.service import Service
from dealer_console.store import database, migrate, opening, upgrading
from tests.casino import login
from tests.systems import as_a_share, is_private
from tests.tamper import tamper


def hashes(service):
    with service.reading() as repository:
        return {
            stream: repository.event_hash(stream, head)
            for stream, head in repository.heads().items()
        }


def test_a_backup_taken_during_play_verifies(either_casino, tmp_path):
    table, stop = either_casino.open_table(), threading.Event()

    def deal():
        while not stop.is_set():
            either_casino.do(NewShoe(table))
            either_casino.play(table, "bet 1 10;deal 5 6")

    either_casino.play(table, "bet 1 10;deal 5 6")
    dealer = threading.Thread(target=deal)
    dealer.start()
    try:
        findings = upkeep.back_up(either_casino.service.database, tmp_path / "copy.db")
    finally:
        stop.set()
        dealer.join()
    assert findings.hands >= 1
    assert [path.name for path in tmp_path.glob("*copy*")] == ["copy.db"]
    assert is_private(tmp_path / "copy.db")


def test_a_venue_moves_with_every_hash_and_goes_on_playing(casino, either_db, tmp_path):
    target = either_db.replace("casino.db", "new/restored.db")
    table = casino.open_table()
    casino.add_player("Núria Ольга")
    casino.play(table, "bet 1 10;deal 4 J")
    backup = str(tmp_path / "backup.db")
    assert main(["backup", "--db", casino.db, "-o", backup]) == 0
    assert main(["restore", backup, "--db", target]) == 0
    with Service.open(target) as moved:
        assert hashes(moved) == hashes(casino.service)
        assert authenticate(moved, *login("dealer")).name == "Ольга"
        moved.execute(Enter(table, ("deal 9",)), casino.actor("dealer"))
        assert moved.query(queries.table_state, table).table.balance == 3_990_00
    assert main(["verify", "--db", target]) == 0
    assert main(["restore", backup, "--db", target]) == 2


def test_a_backup_never_replaces_a_live_database(casino, tmp_path, capsys):
    Service.open(tmp_path / "other.db", create=True).close()
    for live in (casino.db, str(tmp_path / "other.db")):
        assert main(["backup", "--db", casino.db, "-o", live]) == 2
        assert "is a live database" in capsys.readouterr().err


def test_a_backup_that_does_not_verify_is_not_restored(casino, tmp_path):
    tamper(casino, "UPDATE event SET period = 'x'")
    assert main(["backup", "--db", casino.db, "-o", str(tmp_path / "bad.db")]) == 1
    assert main(["restore", str(tmp_path / "bad.db"), "--db", str(tmp_path / "new.db")]) == 1
    assert not (tmp_path / "new.db").exists()


def test_a_backup_that_does_not_verify_never_replaces_an_earlier_one(casino, tmp_path):
    nightly = str(tmp_path / "nightly.db")
    assert main(["backup", "--db", casino.db, "-o", nightly]) == 0
    tamper(casino, "UPDATE event SET period = 'x'")
    assert main(["backup", "--db", casino.db, "-o", nightly]) == 1
    assert [main(["verify", "--db", db]) for db in (nightly, f"{nightly}.unsound")] == [0, 1]


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE recipes (name)")


def altered(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement)

    return spoil


def damaged(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:200] + bytes(len(whole) - 200))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (altered("UPDATE alembic_version SET version_num = '9999'"), "from a newer Dealer Console"),
        (foreign, "belongs to another program"),
        (damaged, "is damaged"),
        (altered("DELETE FROM alembic_version"), "is damaged"),
        (altered("DROP TABLE lease"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "is damaged"),
        (lambda path: path.write_text("name,role\n" * 200), "is not a database"),
    ],
)
def test_what_cannot_be_opened_is_refused_and_left_untouched(casino, tmp_path, capsys, spoil, said):
    path = tmp_path / "spoiled.db"
    upkeep.back_up(casino.service.database, path)
    spoil(path)
    before = path.read_bytes()
    for command in (["verify"], ["migrate"], ["backup", "-o", str(tmp_path / "out.db")]):
        assert main([*command, "--db", str(path)]) == 2
        assert said in capsys.readouterr().err
    assert main(["restore", str(path), "--db", str(tmp_path / "out.db")]) == 2
    assert path.read_bytes() == before
    assert not (tmp_path / "out.db").exists()


def test_a_command_that_only_reads_creates_nothing(tmp_path):
    assert main(["verify", "--db", str(tmp_path / "none.db")]) == 2
    assert list(tmp_path.iterdir()) == []


def test_a_backup_is_taken_before_a_migration(either_casino, tmp_path, monkeypatch):
    later = shutil.copytree(paths.bundled("db"), tmp_path / "later" / "db")
    (later / "migrations" / "versions" / "later.py").write_text(
        "from alembic import op\n"
        f"revision, down_revision = 'later', '{database.FORMATS[-1]}'\n"
        "def upgrade(): op.execute('CREATE TABLE added (id INTEGER)')\n"
    )
    before, old = hashes(either_casino.service), database.FORMATS
    with monkeypatch.context() as patch:
        patch.setattr(migrate, "bundled", later.parent.joinpath)
        for module in (database, opening, upgrading):
            patch.setattr(module, "FORMATS", (*old, "later"))
        with Service.open(either_casino.db) as upgraded:
            assert (upgraded.database.format(), hashes(upgraded)) == ("later", before)
    [backup] = [*tmp_path.glob("*-format-*"), *upkeep.backup_folder().glob("*-format-*")]
    with Service.open(backup) as kept:
        assert (kept.database.format(), hashes(kept)) == (old[-1], before)


def test_a_backup_goes_to_and_comes_from_a_shared_folder_of_any_name(casino, tmp_path):
    folder = as_a_share(tmp_path) / "Копии 100%25 #1"
    folder.mkdir()
    copy, restored = folder / "copy.db", folder / "restored.db"
    assert main(["backup", "--db", casino.db, "-o", str(copy)]) == 0
    assert main(["restore", str(copy), "--db", str(restored)]) == 0
    with Service.open(restored) as service:
        assert hashes(service) == hashes(casino.service)
