import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing

import pytest

from dealer_console.engine.phrase import Unsound
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.upkeep.backups import NameBackupComputer
from dealer_console.service import upkeep
from dealer_console.service.daily_backup import claim_daily_backup, take_daily_backup, this_computer
from dealer_console.store.leftovers import in_use
from dealer_console.text.say import say
from tests.casino import Casino
from tests.tamper import tamper


def missed(casino):
    return [say(one.what) for one in casino.find(Alert) if one.kind == "backup"]


def test_one_backup_a_gaming_day_and_only_so_many_are_kept(casino):
    casino.change_settings(backups_kept=2)
    for _ in range(3):
        casino.wait(days=1)
        assert [claim_daily_backup(casino.service, back_office=False) for _ in "ab"] == [
            True,
            False,
        ]
        assert take_daily_backup(casino.service)
        assert take_daily_backup(casino.service) is None
    kept = sorted(path.stem[-10:] for path in upkeep.backup_folder().iterdir())
    assert (kept, missed(casino)) == (["2026-10-25", "2026-10-26"], [])


def test_on_a_server_one_computer_takes_it_and_a_miss_is_an_alert(postgres, tmp_path, monkeypatch):
    casino = Casino(postgres.new_database())

    def claims(computer):
        monkeypatch.setenv("DEALER_CONSOLE_HOME", str(tmp_path / computer))
        return claim_daily_backup(casino.service, back_office=computer != "table")

    with casino.service:
        assert [claims(one) for one in ("table", "pit", "office")] == [False, True, False]
        assert casino.refused(NameBackupComputer(this_computer()), "pit_boss") == "not-allowed"
        casino.do(NameBackupComputer(office := this_computer()), "manager")
        assert [claims(one) for one in ("pit", "office")] == [False, True]
        take_daily_backup(casino.service)
        casino.wait(days=1)
        assert not claims("pit") and not missed(casino)
        casino.wait(hours=5)
        assert not claims("table") and not claims("pit")
        assert missed(casino) == [f"{office} has not taken the backup of 24 Oct 2026"]
        assert [path.parts[len(tmp_path.parts)] for path in tmp_path.rglob("*.db")] == ["office"]


@pytest.fixture
def two_days(casino):
    """Yesterday's backup has a hand and a slip on its way, and today has a hand and a slip more."""
    casino.table = table = casino.open_table()
    casino.play(table, "bet 1 10;deal 7 10 8;bet 1 10;deal 4")
    casino.slip(table, "fill", {25_00: 4})
    casino.yesterday = take_daily_backup(casino.service)
    casino.known = casino.ask(lambda repository: repository.heads())
    casino.wait(days=1)
    casino.play(table, "deal J 9")
    casino.do(NewShoe(casino.open_table("RD2", dealer="dealer2")), "dealer2")
    casino.slip(table, "fill", {25_00: 4})
    return casino


def test_the_daily_check_reads_only_what_is_new(two_days):
    found = upkeep.verify_since(two_days.service.database, two_days.yesterday)
    heads = two_days.ask(lambda repository: repository.heads())
    # The backup does not hold the event that tells of it.
    new = sum(heads.values()) - sum(two_days.known.values()) + 1
    assert (found.faults, found.hands, found.events) == ([], 1, new)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("UPDATE event SET period = 'x' WHERE stream = :table AND number = :new", "were changed"),
        ("UPDATE transfer SET line = 5 WHERE stream = :table AND number > :new", "were changed"),
        ("DELETE FROM summary WHERE kind = 'hand' AND key = '2'", "“hand 2” is missing"),
        ("UPDATE summary SET tags = '' WHERE kind = 'hand' AND key = '2'", "“hand 2” disagrees"),
        ("UPDATE event SET hash = :other WHERE stream = :table AND number = :new - 1", "changed"),
        ("DELETE FROM credential", "is missing"),
    ],
)
def test_a_fault_in_the_new_day_fails_the_backup_and_prunes_nothing(two_days, change, named):
    two_days.change_settings(backups_kept=1)
    table = two_days.table
    tamper(two_days, change, table=table, new=two_days.known[table] + 1, other="0" * 64)
    with pytest.raises(Unsound) as caught:
        take_daily_backup(two_days.service)
    assert named in say(caught.value.phrase)
    assert list(upkeep.backup_folder().glob("*.db")) == [two_days.yesterday]
    assert len(missed(two_days)) == 1


def test_an_earlier_backup_that_cannot_be_read_means_a_full_check(two_days):
    with closing(sqlite3.connect(two_days.yesterday)) as earlier, earlier:
        earlier.execute("DROP TABLE stream")
    assert upkeep.verify_since(two_days.service.database, two_days.yesterday) is None
    assert take_daily_backup(two_days.service)


KILLED = """
import os, sys
from dealer_console.cli import main
from dealer_console.service import upkeep
upkeep.verify = lambda *_, **__: os._exit(9)
main(sys.argv[1:])
"""


def test_what_killed_copies_leave_is_cleared_and_one_under_way_is_not(
    casino, tmp_path, monkeypatch
):
    folder, temporary = tmp_path / "backups", tmp_path / "temporary"
    for one in (folder, temporary):
        one.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    upkeep.back_up(casino.service.database, first := folder / "first.db")

    def killed(*arguments):
        assert subprocess.call([sys.executable, "-c", KILLED, *arguments]) == 9

    killed("backup", "--db", casino.db, "-o", folder / "killed.db")
    killed("restore", first, "--db", tmp_path / "restored.db")
    assert list(folder.glob(".*.part")) and list(temporary.iterdir())
    busy, export, ancient = (folder / f".{digit * 16}.part" for digit in "abc")
    busy.touch()
    with in_use(busy):
        export.touch()
        ancient.touch()
        os.utime(ancient, (0, 0))
        upkeep.back_up(casino.service.database, second := folder / "second.db")
    assert {*folder.iterdir(), *temporary.iterdir()} == {first, second, busy, export}
