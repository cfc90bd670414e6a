"""What a console's own file holds, and the clock that it carries."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.exclusion import ExcludePlayer
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import BarPlayer, DescribePlayer, MergePlayers
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.paths import user_folder
from dealer_console.service.offline.clock import ClockReading
from dealer_console.service.offline.opening import open_or_resume
from dealer_console.service.pins import authenticate
from dealer_console.service.queries import search_players
from dealer_console.store.errors import Unavailable
from tests.casino import login
from tests.outpost import CONSOLE
from tests.systems import WINDOWS, is_private


def on_disk():
    return b"".join(path.read_bytes() for path in (user_folder("data") / "outbox").iterdir())


def pin_hash(casino, who):
    return casino.ask(lambda repository: repository.credential(casino.ids[who])).pin_hash.encode()


def test_it_has_only_the_pins_of_seven_days_and_the_seated_players(casino, table, post):
    anna, berta = casino.add_player("Anna Puig"), casino.add_player("Berta Roca")
    casino.add_player("Carles Mas")
    post.do(SignIn(table), "dealer2")
    casino.wait(days=6)
    post.do(SignIn(table))
    post.do(SeatPlayer(table, "1", anna))
    post.do(SeatPlayer(table, "2", berta))
    assert pin_hash(casino, "dealer2") in on_disk() and b"Anna" in on_disk()
    casino.wait(days=1, minutes=1)
    post.do(SeatPlayer(table, "1", None))
    post.lose_server()
    assert authenticate(post.service, *login("dealer")).name == "Ольга"
    for who in ("dealer2", "manager"):
        assert pin_hash(casino, who) not in on_disk()
        with pytest.raises(Illegal, match="pin-not-here"):
            authenticate(post.service, *login(who))
    assert [name in on_disk() for name in (b"Anna", b"Berta", b"Carles")] == [False, True, False]
    post.do(SeatPlayer(table, "2", None))
    assert b"berta" not in on_disk().lower()
    folder = user_folder("data") / "outbox"
    files = [] if WINDOWS else folder.iterdir()  # There they inherit, which Wine does not do.
    assert all(map(is_private, [folder, *files]))
    post.reconnect()
    post.service.attend(None)
    assert b"scrypt" not in on_disk()


def test_wrong_pins_are_slowed_without_the_server_and_logged_afterwards(casino, table, post):
    post.do(Tip(table, 1_00))
    post.lose_server()
    for code in ("pin-wrong", "pin-wrong", "pin-wrong", "pin-wait"):
        with pytest.raises(Illegal, match=code):
            authenticate(post.service, login("dealer")[0], "0000")
    post.reconnect()
    assert [one.kind for one in casino.find(Incident)].count("failed-pin") == 3


def test_a_console_that_runs_no_table_does_not_start_without_its_server(post):
    post.service.attend(None)
    post.relay.break_link()
    with pytest.raises(Unavailable):
        open_or_resume(post.db, CONSOLE)


def test_a_file_that_cannot_be_written_is_reported_once_and_stops_no_play(casino, table, post):
    def read_only(connection, *_):
        connection.execute("PRAGMA query_only = ON")

    said, engine = [], post.service.file.service.database.engine
    post.service.keeper.troubled = said.append
    event.listen(engine, "checkout", read_only)
    post.play(table, "bet 1 10; deal 4")
    assert [one.code for one in said] == ["copy-unkept"] and not post.service.lose_server()
    event.remove(engine, "checkout", read_only)
    engine.dispose()
    post.play(table, "deal J")
    post.relay.break_link()
    post.play(table, "deal 9")
    assert post.reconnect() is None and casino.shift(table).hands == 1


NOON = datetime(2026, 10, 24, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("wall", "monotonic", "seconds", "doubtful"),
    [(1_062, 560, 60, False), (1_300, 40, 300, True), (10, 40, 0, True)],
    ids=["restarted", "rebooted", "rebooted with a dead battery"],
)
def test_the_servers_time_is_carried_over_a_restart(wall, monotonic, seconds, doubtful):
    later = ClockReading(NOON, 1_000, 500).carried_to(wall, monotonic)
    assert (later.at - NOON, later.doubtful) == (timedelta(seconds=seconds), doubtful)


def test_after_a_reboot_times_are_marked_doubtful_and_none_is_in_the_future(casino, table, post):
    post.lose_server()
    clock = ClockReading(casino.now, time.time() - 3_600, time.monotonic() + 9_000)
    post.service.file.keep(post.service.file.state.but(clock=clock))
    post.service.close()
    post.service = open_or_resume(post.db, CONSOLE)
    ahead = post.do(Tip(table, 1_00)).recorded[0].at - casino.now
    assert timedelta(hours=1) <= ahead < timedelta(hours=1, minutes=1)
    post.service.providers = casino.service.providers
    post.reconnect()
    assert [one.at for one in casino.find(Payment)] == [casino.now]
    assert "incident-offline-doubtful" in [one.what.code for one in casino.find(Incident)]


def test_barred_cards_are_known_by_their_hashes_alone(casino, table, post):
    barred = casino.add_player("Berta Roca", card="90417733")
    excluded = casino.add_player("Carles Mas", card="90417734", document="DNI 4455X")
    kept = casino.add_player("Dora Vila", address="Mar 5, Roses")
    casino.do(BarPlayer(barred, reason="Past posting"), "pit_boss")
    casino.do(ExcludePlayer(excluded, casino.now.date(), None, "Asked"), "cashier")
    casino.do(MergePlayers(kept, excluded), "pit_boss")
    post.do(SeatPlayer(table, "3", casino.add_player(address="Sol 9, Reus")))
    post.lose_server()

    secrets = (b"904177", b"Berta", b"Carles", b"Dora", b"4455X", b"Roses", b"Reus", b"posting")
    assert [one for one in secrets if one in on_disk()] == []
    for seat, card, why in (("1", "90417733", "approval-reason"), ("2", "90417734", "excluded")):
        [found] = post.service.query(search_players, card)
        post.do(SeatPlayer(table, seat, found.player.id))
        with pytest.raises(Illegal, match=why):
            post.do(BuyIn(table, seat, 100_00))
    assert post.reconnect() is None
    assert casino.state(table).table.players["2"] == kept


def test_a_sale_to_someone_excluded_or_found_under_age_since_is_booked(casino, table, post):
    anna, pau = casino.add_player(), casino.add_player("Pau")
    for seat, player in (("1", anna), ("2", pau)):
        post.do(SeatPlayer(table, seat, player))
    post.lose_server()
    casino.do(ExcludePlayer(anna, casino.now.date(), None, "Asked"), "cashier")
    casino.do(DescribePlayer(PlayerDetails(pau, "Pau", born="2015-01-01")), "cashier")
    for seat in "12":
        post.do(BuyIn(table, seat, 100_00))

    assert post.reconnect() is None
    assert casino.shift(table).buy_ins == 200_00
    assert [one.kind for one in casino.find(Alert)].count("offline") == 2
