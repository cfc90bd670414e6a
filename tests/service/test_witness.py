import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.paths import user_folder
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.service.witness import Witness
from dealer_console.store.location import Location
from dealer_console.text.say import say
from tests.tamper import tamper

HAND = "bet 1 10;deal 4 J 9"


def put_back(casino):
    return sorted(say(one.what) for one in casino.find(Alert) if one.kind == "put-back")


def play_on(casino, table):
    casino.wait(minutes=10)
    casino.do(BuyIn(table, "1", 300_00))
    casino.play(table, f"{HAND};bet 1 10;deal 5 K 2")
    casino.play(table, "bet 2 20;deal 3 Q 8")


@pytest.mark.parametrize("written_over", [False, True])
def test_a_running_console_names_what_an_older_copy_lacks(either_casino, written_over):
    casino, table = either_casino, either_casino.open_table()
    witness = Witness(casino.service, "table 1")
    casino.play(table, HAND)
    assert witness.look() is None
    names = ("stream", "event", "transfer", "summary")
    tamper(casino, ";".join(f"CREATE TABLE old_{one} AS SELECT * FROM {one}" for one in names))
    play_on(casino, table)
    emptied = [f"DELETE FROM {one}" for one in reversed(names)]
    tamper(casino, ";".join(emptied + [f"INSERT INTO {n} SELECT * FROM old_{n}" for n in names]))
    for _ in range(14 * written_over):
        casino.do(Tip(table, 1_00))
    assert witness.look().code == "alert-put-back"
    assert witness.look() is None
    assert put_back(casino) == [
        "RD1 has lost, from 24 Oct 2026 22:10 on: hands 2 to 4 (house −20.00); "
        "Buy-in 300.00 (22:10)",
        "The database has gone back to an older copy. Entries made up to 24 Oct 2026 22:10 are "
        f"missing: RD1, events {'up' if written_over else '8'} to 20",
    ]


def test_consoles_that_were_off_remember_and_share_one_alert(casino, tmp_path):
    table = casino.open_table()
    upkeep.back_up(casino.service.database, tmp_path / "backup.db")
    play_on(casino, table)
    casino.add_table("RD2")
    assert [Witness(casino.service, name).look() for name in ("pit", "cage")] == [None, None]
    upkeep.restore(tmp_path / "backup.db", Location.of(tmp_path / "restored.db"))
    with Service.open(tmp_path / "restored.db") as restored:
        told = [say(Witness(restored, name).look()) for name in ("pit", "cage")]
        assert all("RD1, events 4 to 16" in one and "RD2, events 1 to 1" in one for one in told)
        assert len(restored.query(lambda repository: repository.find(Alert))) == 1
        assert Witness(restored, "pit").look() is None
    assert Witness(casino.service, "pit").look() is None


def test_a_memory_that_cannot_be_read_is_begun_again(casino):
    Witness(casino.service, "pit").look()
    [memory] = (user_folder("data") / "seen").iterdir()
    memory.write_bytes(b"\xff[")
    assert Witness(casino.service, "pit").look() is None
    assert b"venue" in memory.read_bytes()
