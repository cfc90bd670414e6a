"""Play that meets a table which has changed meanwhile."""

from datetime import timedelta

import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.core import ledger
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.floor.hands.play import Enter, VoidHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.booking import BookHeld
from dealer_console.floor.offline.held import SetAside
from dealer_console.floor.offline.recall import TableAsSeen
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.tables.dealers import SignIn, TakeTable
from dealer_console.floor.tables.leads import explain
from dealer_console.floor.tables.outages import PaperBuyIn, RecordOutage
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shift_records import Outage
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from dealer_console.paths import user_folder
from dealer_console.service import queries, upkeep
from dealer_console.service.held import held_list
from dealer_console.service.replay import timeline
from dealer_console.store.location import Location
from dealer_console.text.say import say
from tests.reports.papers import build, figures, text

WINS = "bet 1 100; deal 4; deal J; deal 9"
SPARE = {"console": "spare"}


def waiting(casino):
    return casino.ask(held_list, history=False)[0]


def take_over(casino, table):
    casino.do(TakeTable(table), "pit_boss", **SPARE)


def count(casino, table, cents, purpose):
    take_over(casino, table)
    casino.do(CountTray(table, purpose, {50: cents // 50}), "dealer", "pit_boss", **SPARE)


def book_all(casino, table):
    keys = tuple(line.item.key for line in waiting(casino) if line.item.play.bookable)
    casino.do(BookHeld(table, keys), "pit_boss")


MEANWHILE = {
    "held-taken-over": take_over,
    "held-voided": lambda casino, table: casino.do(VoidHand(table, "Misdeal"), "pit_boss"),
    "held-frozen": lambda casino, table: casino.dispute(table, 1),
}


@pytest.mark.parametrize("why", MEANWHILE)
def test_every_command_is_held_and_none_is_booked(casino, table, post, why):
    post.play(table, "bet 1 100; deal 4")
    post.lose_server()
    MEANWHILE[why](casino, table)
    post.play(table, "deal J; deal 9")
    post.do(Tip(table, 5_00))
    post.play(table, "bet 2 10")
    given = {one.id for one in post.service.file.outbox(0)}
    assert post.reconnect().code == why
    plays = [line.item.play for line in waiting(casino)]
    assert {one.id for play in plays for one in play.commands} == given and len(given) == 4
    assert sorted(play.bookable for play in plays) == [False, True, True]
    assert [say(note.what) for play in plays for note in play.notes] == ["Hand 2 was not finished"]
    assert (casino.shift(table).hands, casino.shift(table).tips) == (0, 0)
    assert [one.kind for one in casino.find(Alert)] == ["offline"]
    [spell] = (say(one.what) for one in casino.find(Incident) if one.kind == "offline")
    assert "(hands: 0; payments: 0). More was held for a supervisor." in spell


def test_what_was_keyed_again_or_entered_from_paper_is_marked_once_each(casino, table, post):
    post.play(table, "bet 1 100; deal 4")
    post.lose_server()
    began = casino.now
    for step in ("deal J; deal 9", "bet 2 10; deal 5; deal 6", "bet 3 20; deal 7; deal 8"):
        casino.wait(minutes=1)
        post.play(table, step)
    for _ in range(2):
        casino.wait(minutes=1)
        post.do(BuyIn(table, "3", 200_00))
    take_over(casino, table)
    for entries in (("deal j", "deal 9"), ("bet 2 10", "deal 5", "deal 6")):
        casino.do(Enter(table, entries), **SPARE)
    paper = (PaperBuyIn(began + timedelta(minutes=4), "3", 200_00),)
    casino.do(RecordOutage(table, Outage(began, casino.now, "Cable"), paper), "pit_boss")
    assert post.reconnect().code == "held-outage"
    lines = waiting(casino)
    assert [bool(line.twin) for line in lines] == [True, True, False, True, False]
    for line in lines:
        key = line.item.key
        act = SetAside(table, key, "Keyed twice") if line.twin else BookHeld(table, (key,))
        assert casino.refused(act) == "not-allowed"
        casino.do(act, "inspector")
        assert casino.refused(BookHeld(table, (key,)), "inspector") == "held-decided"
    shift = casino.shift(table)
    assert (shift.hands, shift.hands_net, shift.buy_ins, waiting(casino)) == (
        3,
        -100_00,
        400_00,
        [],
    )
    booked = casino.ask(timeline, table, 3).played
    assert booked.offline and booked.ended_at == began + timedelta(minutes=3)
    assert booked.dealers == (casino.ids["dealer"],)


def test_a_wager_changed_in_a_held_hand_still_reaches_the_exception_list(casino, table, post):
    post.lose_server()
    post.play(table, "bet 1 10; deal 4; deal J")
    post.do(ChangeHand(table, 1, ("bet 1 20", "deal 4", "deal j")))
    post.play(table, "deal 9")
    take_over(casino, table)
    post.reconnect()
    book_all(casino, table)
    [*_, booked] = (say(one.what) for one in casino.find(Incident) if one.kind == "offline")
    assert casino.shift(table).hands_net == -20_00 and "10.00" in booked and "20.00" in booked


def test_an_older_copy_at_another_address_gets_the_outbox_as_held(casino, table, post, postgres):
    backup, older = user_folder("data") / "older.db", postgres.new_database()
    upkeep.back_up(casino.service.database, backup)
    post.play(table, "bet 1 100; deal 4")
    post.lose_server()
    post.play(table, "deal J; deal 9")
    upkeep.restore(backup, Location.of(older))
    post.db = older
    post.restart()
    assert post.service.rejoin().code == "held-history"
    book_all(post, table)
    assert post.shift(table).hands_net == -100_00


def test_booking_explains_what_a_count_found_and_waits_for_the_hand_in_play(casino, table, post):
    post.lose_server()
    post.play(table, WINS)
    post.do(BuyIn(table, "1", 200_00))
    casino.wait(minutes=5)
    count(casino, table, 3_700_00, "spot")
    assert post.reconnect().code == "held-counted"
    casino.do(Enter(table, ("bet 1 10",)), **SPARE)
    keys = tuple(line.item.key for line in waiting(casino))
    assert casino.refused(BookHeld(table, keys), "pit_boss") == "hand-in-play"
    casino.do(Enter(table, ("deal 5", "deal 6")), **SPARE)
    assert casino.shift(table).counted_variance == -300_00
    book_all(casino, table)
    state = casino.state(table)
    assert (state.shift.counted_variance, state.table.balance) == (0, 3_700_00)
    assert (state.shift.hands, state.shift.expected_closer) == (2, 3_700_00)


@pytest.mark.parametrize("late", [True, False])
def test_the_report_says_what_was_booked_after_the_close_and_by_whom(casino, table, post, late):
    post.lose_server()
    post.do(BuyIn(table, "1", 200_00))
    post.play(table, WINS)
    casino.wait(minutes=5)
    count(casino, table, 3_700_00, "closer")
    post.reconnect()
    if not late:
        book_all(casino, table)
        casino.do(CountTray(table, "closer", {50: 7_400}), "dealer", "pit_boss", **SPARE)
    casino.do(CloseShift(table, "Console lost"), "dealer", "pit_boss", **SPARE)
    if late:
        assert all(line.shift_closed for line in waiting(casino))
        assert text(casino.service, build("shift")).count("RD1: held play waits") == 2
        [signed] = figures(casino.service, "shift")["tables"]
        book_all(casino, table)
    (shift,) = figures(casino.service, "shift")["tables"]
    boss = casino.ask(queries.staff)[casino.ids["pit_boss"]].name
    listed = {(one["kind"], one["explains"], *one["signers"]) for one in shift["booked_late"]}
    assert listed == ({("buy-in", "-200.00", boss), ("hand", "-100.00", boss)} if late else set())
    page = text(casino.service, build("shift"))
    assert page.count("RD1: held play was booked after") == 2 * late and "waits" not in page
    assert ("Addendum: held play" in page) == late
    assert shift["variance"] == ("-300.00" if late else "0.00")
    assert not late or shift | {"booked_late": []} == signed


def test_play_of_a_closed_shift_changes_neither_its_figures_nor_the_next(casino, table, post):
    closed = casino.shift(table)
    post.lose_server()
    player = post.do(AddPlayer("Anna Puig")).the(PlayerAdded).player_id
    post.do(SeatPlayer(table, "1", player))
    post.do(BuyIn(table, "1", 3_000_00))
    post.play(table, WINS)
    casino.wait(minutes=5)
    count(casino, table, 900_00, "closer")
    casino.do(CloseShift(table, "Console lost", True), "dealer", "pit_boss", **SPARE)
    casino.do(SignIn(table), "dealer2", **SPARE)
    before, closed = casino.state(table), casino.get(type(closed), table, closed.id)
    assert post.reconnect().code == "held-closed"
    book_all(casino, table)
    assert casino.get(type(closed), table, closed.id) == closed and closed.variance == -3_100_00
    [day], after = casino.find(PlayerDay), casino.state(table)
    assert (day.cash_in, day.hands, day.net) == (3_000_00, 1, 100_00)
    assert (after.shift, after.table.balance) == (before.shift, 900_00)
    assert TableAsSeen.copied_from(after.table) == TableAsSeen.copied_from(before.table)
    assert [hand.players for hand in casino.find(PlayedHand)] == [{"1": player}]
    assert "cash-logged" in [one.kind for one in casino.find(Alert)]
    assert casino.ask(queries.people)[player].label == "Anna Puig"
    with casino.service.reading() as repository:
        bodies = repository.connection.exec_driver_sql("SELECT body FROM event").scalars()
        assert not any("Anna" in body for body in bodies)


@pytest.mark.parametrize("boxes_first", [True, False])
def test_late_play_leaves_nothing_over_or_short_and_no_lead_in_the_next_shift(
    casino, table, post, boxes_first
):
    first = casino.shift(table).id
    post.lose_server()
    post.do(BuyIn(table, "1", 200_00))
    post.do(Tip(table, 5_00))
    post.play(table, WINS)
    casino.wait(minutes=5)
    count(casino, table, 3_700_00, "closer")
    casino.do(CloseShift(table, "Console lost", True), "dealer", "pit_boss", **SPARE)
    post.reconnect()
    boxes = CountBoxes(table, first, 200_00, 0, 5_00, "Held play")
    steps = [lambda: book_all(casino, table), lambda: casino.do(boxes, "cashier", "inspector")]
    for step in steps[:: -1 if boxes_first else 1]:
        step()
    moved = casino.ask(lambda journal: [t for one in journal.events(table) for t in one.transfers])
    for account in (ledger.over_short, ledger.drop_box, ledger.tip_box):
        assert sum(ledger.into(account(table), one) for one in moved) == 0
    assert figures(casino.service, "shift")["tables"][0]["win"] == "-100.00"
    count(casino, table, 3_900_00, "spot")
    leads = casino.ask(explain, casino.shift(table)).leads
    assert not [lead for lead in leads if lead.hand or lead.party]
