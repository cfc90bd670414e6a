"""Opening the first format from a backup, in mid-hand, damaged, and with a console's role."""

import gzip
import sqlite3
from contextlib import closing

import psycopg
import pytest

from dealer_console.cli import main
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.people.staff_records import Role
from dealer_console.paths import user_folder
from dealer_console.service import queries
from dealer_console.service.service import Service
from dealer_console.store.backup import copy_rows
from dealer_console.store.database import Database
from dealer_console.store.location import Location
from tests.formats.make import FOLDER, figures


@pytest.fixture
def old(tmp_path):
    (tmp_path / "backups").mkdir()
    path = tmp_path / "backups" / "old.db"
    path.write_bytes(gzip.decompress((FOLDER / "0001.db.gz").read_bytes()))
    return path


def test_reading_or_restoring_an_old_backup_never_changes_it(old, tmp_path):
    before = old.read_bytes()
    assert main(["verify", "--db", str(old)]) == 0
    assert main(["export", "ledger", "--db", str(old), "-o", str(tmp_path / "ledger.csv")]) == 0
    assert main(["restore", str(old), "--db", str(tmp_path / "new.db")]) == 0
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


def damage(path, change):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"DROP TRIGGER event_no_update; DROP TRIGGER event_no_delete; {change}"
        )


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE event SET body = body || ' ' WHERE stream = 'venue' AND number = 2",
        "UPDATE stream SET hash = 'wrong' WHERE id = 'venue'",
    ],
)
def test_a_broken_chain_locks_nobody_out_and_verify_still_names_it(old, tmp_path, change, capsys):
    sound = tmp_path / "sound.db"
    sound.write_bytes(old.read_bytes())
    damage(old, change)
    assert main(["restore", str(old), "--db", str(tmp_path / "new.db")]) == 1
    with Service.open(old) as service, Service.open(sound) as expected:
        assert service.query(figures) == expected.query(figures)
        service.execute(AddPlayer("Anna Puig"), Actor(next(iter(service.query(queries.staff)))))
    capsys.readouterr()
    assert main(["verify", "--db", str(old)]) == 1
    assert "Venue, event " in "".join(capsys.readouterr())


def test_an_event_that_cannot_be_posted_stops_the_upgrade_and_is_named(old, capsys):
    damage(old, "UPDATE event SET body = '{' WHERE stream = 'venue' AND number = 2")
    before = old.read_bytes()
    assert main(["migrate", "--db", str(old)]) == 1
    assert "Its journal is at fault: Venue, event 2: the event" in capsys.readouterr().err
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


def copy_unchanged(old, db):
    places = map(Location.of, (old, db))
    source, target = (Database(place, place.engine(create=True)) for place in places)
    with closing(source), closing(target):
        copy_rows(source, target)


def test_a_hand_that_was_in_play_is_finished_and_paid_after_the_upgrade(old, either_db):
    copy_unchanged(old, either_db)
    assert main(["migrate", "--db", either_db]) == 0
    with Service.open(either_db) as service:
        [table] = (one.id for one in service.query(queries.tables) if one.name == "RD9")
        staff = service.query(queries.staff).values()
        boss, dealer = (
            Actor(next(one.id for one in staff if role in one.roles), None, "Fixture 1")
            for role in (Role.PIT_BOSS, Role.DEALER)
        )
        played = service.query(queries.table_state, table).played
        assert (played.entries, bool(played.frozen_by)) == (("bet 1 10", "deal 8h"), True)
        service.execute(ReleaseHand(table), boss)
        service.execute(Enter(table, ("deal 10", "deal 9")), dealer)
        assert service.query(queries.table_state, table).hand.settlement.net["1"] == 50_00
    assert main(["verify", "--db", either_db]) == 0


def test_the_owner_upgrades_a_server_and_the_consoles_keep_their_rights(old, postgres, capsys):
    owner = postgres.new_database()
    copy_unchanged(old, owner)
    role = f"console_{owner[-8:]}"
    with psycopg.connect(owner, autocommit=True) as connection:
        connection.execute(
            f"CREATE ROLE {role} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role};"
            f"GRANT INSERT ON event, transfer TO {role};"
            f"GRANT INSERT, UPDATE ON stream, summary, credential, player_detail, lease TO {role}"
        )
    console = owner.replace("postgres@", f"{role}@")
    assert main(["verify", "--db", console]) == 2
    assert "Its owner must first run" in capsys.readouterr().err
    assert not (user_folder("data") / "backups").exists()
    assert main(["migrate", "--db", owner]) == 0
    with Service.open(console) as service, Service.open(old) as file:
        assert service.query(figures) == file.query(figures)
        service.execute(AddPlayer("Anna Puig"), Actor(next(iter(service.query(queries.staff)))))
    assert main(["verify", "--db", console]) == 0
