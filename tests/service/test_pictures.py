import pytest

from dealer_console.floor.hands.pictures import ExpirePictures, KeepPicture, picture_hash
from dealer_console.service import queries, upkeep
from dealer_console.service.replay import timeline
from dealer_console.service.service import Service
from dealer_console.store.location import Location
from dealer_console.text.say import say
from tests.casino import Casino
from tests.pictures import small_jpeg
from tests.tamper import tamper

JPEG = small_jpeg()


@pytest.fixture
def casino(either_db):
    made = Casino(either_db)
    with made.service:
        yield made


@pytest.fixture
def table(casino):
    """Two hands, each with its picture."""
    table = casino.open_table()
    for hand in (1, 2):
        casino.play(table, "bet 1 10; deal 4 J 9")
        casino.do(KeepPicture.of(table, hand, JPEG))
    return table


def states(casino, table):
    return [one.state for hand in (1, 2) for one in casino.ask(timeline, table, hand).pictures]


def faults(casino):
    return [say(fault) for fault in upkeep.verify(casino.service.database).faults]


def test_a_picture_survives_a_backup_and_a_restore(casino, table, tmp_path):
    upkeep.back_up(casino.service.database, tmp_path / "backup.db")
    upkeep.restore(tmp_path / "backup.db", Location.of(tmp_path / "new.db"))
    with Service.open(tmp_path / "new.db") as restored:
        assert restored.query(timeline, table, 2).pictures == ((picture_hash(JPEG), "sound", JPEG),)
    assert casino.refused(KeepPicture.of(table, 2, bytes(40_001))) == "picture-too-large"


def test_pictures_expire_unless_a_dispute_holds_them(casino, table):
    casino.dispute(table, 2)
    casino.wait(days=30)
    casino.service.sweep()
    casino.do(ExpirePictures(table, (1, 2)))
    assert states(casino, table) == ["sound", "sound"]
    casino.wait(days=1)
    casino.service.sweep()
    assert states(casino, table) == ["expired", "sound"]
    casino.change_settings(thresholds=casino.ask(queries.venue).thresholds.but(picture_days=0))
    casino.do(ExpirePictures(table, (1, 2)))
    assert states(casino, table) == ["expired", "sound"]
    assert faults(casino) == []


def test_verify_notices_a_changed_picture_and_one_that_was_moved(casino, table):
    swap = (
        "UPDATE picture SET jpeg = :jpeg WHERE hand = 1; UPDATE picture SET hand = 7 WHERE hand = 2"
    )
    tamper(casino, swap, jpeg=small_jpeg("red"))
    assert states(casino, table) == ["changed", "missing"]
    assert [fault.split(": ")[-1] for fault in faults(casino)] == [
        "The picture of hand 1 has been changed.",
        "The picture of hand 2 is missing.",
        "Hand 7 has a picture that the journal does not know.",
    ]
