"""Playing without the server, and what arrives when it is back."""

from datetime import timedelta
from random import Random

import pytest
from pydantic import TypeAdapter

from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slips import RequestSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.burning import Burn
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.floor.hands.play import Enter, TakeBack, VoidHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import AddPlayer, BarPlayer
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.calls import CallSupervisor
from dealer_console.floor.tables.dealers import SignIn, SignOut
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.reseating import ChangeSeat, TakeLeaveBack
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.floor.tables.shifts import BeginCount
from dealer_console.service import queries
from dealer_console.service.offline import courier
from dealer_console.service.offline.commands import offline_commands
from dealer_console.service.presets import presets
from dealer_console.store.errors import Unavailable
from dealer_console.text.say import say

WINS = "bet 1 100; deal 4; deal J; deal 9"


def alerts(casino, kind):
    return [say(one.what) for one in casino.find(Alert) if one.kind == kind]


def test_all_that_a_dealer_does_arrives_in_order_with_its_real_time(casino, table, post):
    post.play(table, "bet 1 10; deal 4")
    post.lose_server()
    began = casino.now
    post.play(table, "deal J; deal 2")
    post.do(TakeBack(table))
    post.play(table, "deal 9")
    casino.wait(minutes=10)
    player = post.do(AddPlayer("Anna Puig")).the(PlayerAdded).player_id
    for command in (SeatPlayer(table, "2", player), BuyIn(table, "2", 3_000_00), Tip(table, 5_00)):
        post.do(command)
    post.restart()
    post.do(SignIn(table), "dealer2")
    for command in (NewShoe(table), CallSupervisor(table, "fill"), Enter(table, ("bet 2 20",))):
        post.do(command, "dealer2")
    dispute = post.dispute(table, 2, "dealer2")
    post.do(ReleaseHand(table), "pit_boss")
    post.do(VoidHand(table, "Exposed card"), "pit_boss")
    own = post.state(table)
    assert post.service.alone and len(casino.state(table).played.entries) == 2
    casino.wait(minutes=30)

    assert post.reconnect() is None
    assert not post.service.alone and post.service.file.outbox(0) == []
    assert casino.shift(table) == own.shift
    assert casino.state(table).table.balance == own.table.balance == 990_00
    first, second = casino.find(PlayedHand)
    assert (first.outcome.entries[-1], first.ended_at, second.status) == ("deal 9", began, "void")
    assert {one.at - began for one in casino.find(Payment)} == {timedelta(minutes=10)}
    assert all(one.offline for one in (first, second, *casino.find(Payment)))
    assert [one.id for one in casino.find(Dispute)] == [dispute]
    assert casino.ask(queries.people)[player].label == "Anna Puig"
    assert len(alerts(casino, "cash-logged")) == 1
    assert [say(one.what) for one in casino.find(Incident) if one.kind == "offline"] == [
        "Played without the server for 10 min (hands: 2; payments: 2)"
    ]
    post.play(table, WINS, "dealer2")
    assert not casino.state(table).played.offline


def test_fixes_burns_and_seat_moves_need_no_server(casino, table, post):
    player = casino.add_player()
    post.do(SeatPlayer(table, "1", player))
    post.do(SeatPlayer(table, "1", None))
    post.lose_server()
    post.do(TakeLeaveBack(table, "1"))
    post.play(table, "bet 1 10")
    post.do(ChangeSeat(table, "1", "5"))
    post.play(table, "deal 4; deal J")
    post.do(Burn(table, "2"))
    post.play(table, "deal 2")
    *entries, _ = post.state(table).played.keyed
    post.do(ChangeHand(table, 1, (*entries, "deal 9")))
    assert post.reconnect() is None
    played = casino.state(table).played
    assert (played.players, played.outcome.net["5"]) == ({"5": player}, 10_00)


def test_every_command_that_works_offline_can_be_stored():
    """Its schema can be built only if all its fields are plain typed values."""
    assert {"Enter", "BuyIn", "ConfirmHandover"} < offline_commands().keys()
    assert all(TypeAdapter(kind).json_schema() for kind in offline_commands().values())


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_is_booked_as_its_console_had_it(casino, post_at, game):
    post = post_at(table := casino.open_table("T1", game, presets(game)[0].rules))
    post.lose_server()
    post.deal(3, Random(1))
    hands, own = post.find(PlayedHand), post.state(table)
    assert post.reconnect() is None
    assert [one.outcome for one in casino.find(PlayedHand)] == [one.outcome for one in hands]
    assert (casino.shift(table), own.shift.hands) == (own.shift, 3)


@pytest.mark.parametrize("cut", ["before", "after"])
def test_a_command_whose_answer_is_lost_is_booked_once(casino, table, post, cut):
    post.play(table, "bet 1 100; deal 4; deal J")
    post.relay.cut, post.relay.stays_cut = cut, True
    post.play(table, "deal 9")
    post.do(Tip(table, 5_00))
    assert post.service.alone and casino.shift(table).hands == (cut == "after")
    assert post.reconnect() is None
    shift = casino.shift(table)
    assert (shift.hands, shift.hands_net, shift.tips) == (1, -100_00, 5_00)


def test_a_delivery_that_is_cut_off_goes_on_where_it_stopped(casino, table, post, monkeypatch):
    monkeypatch.setattr(courier, "AT_ONCE", 3)
    post.lose_server()
    for _ in range(7):
        post.do(Tip(table, 1_00))
    post.relay.cut = "after"
    with pytest.raises(Unavailable):
        post.reconnect()
    assert casino.shift(table).tips == 3_00
    post.do(Tip(table, 1_00))
    post.restart()
    assert post.reconnect() is None
    assert casino.shift(table).tips == 8_00


def test_a_key_given_against_the_copy_is_taken_by_the_server(casino, table, post):
    post.lose_server()
    casino.do(CallSupervisor(table, "fill"), console="table 1")
    post.play(table, "bet 1 10; deal 4")
    version = post.state(table).played.version
    post.reconnect()
    assert casino.state(table).played.version != version
    post.do(Enter(table, ("deal J",)), expected_version=version)
    assert post.refused(Enter(table, ("deal 9",)), expected_version=version) == "stale"


def test_hands_settle_under_the_limits_that_the_console_had(casino, table, post):
    post.lose_server()
    casino.do(ChangeTable(table, TableSetup("RD1", "min=5 max=50", 4_000_00)), "manager")
    post.play(table, WINS)
    assert post.reconnect() is None
    state = casino.state(table)
    assert "max=200" in state.played.rules and "max=50" in state.table.rules
    assert state.shift.hands_net == -100_00
    assert post.refused(Enter(table, ("bet 1 100",)))


def test_what_a_check_would_have_refused_is_booked_and_alerted_to(casino, table, post):
    player = casino.add_player()
    post.do(SeatPlayer(table, "1", player))
    post.lose_server()
    casino.do(BarPlayer(player), "pit_boss")
    casino.do(SignOut(table), "pit_boss")
    gone = ChangeStaff(casino.ids["dealer"], "Ольга", (Role.DEALER,), None, None, active=False)
    casino.do(gone, "manager")
    post.do(BuyIn(table, "1", 100_00))
    post.play(table, WINS)
    assert post.reconnect() is None
    state = casino.state(table)
    assert (state.shift.hands, state.shift.buy_ins, state.table.dealer_id) == (1, 100_00, None)
    [refused] = alerts(casino, "offline")
    assert "would have been refused" in refused and "Ольга" in refused
    assert len(alerts(casino, "barred")) == 2


def test_a_sale_to_a_player_barred_since_is_booked_and_alerted_to(casino, table, post):
    player = casino.add_player()
    post.do(SeatPlayer(table, "1", player))
    post.lose_server()
    casino.do(BarPlayer(player), "pit_boss")
    post.do(BuyIn(table, "1", 100_00))
    assert post.reconnect() is None
    assert (casino.shift(table).buy_ins, len(alerts(casino, "offline"))) == (100_00, 1)
    assert "alert-barred-bought" in [one.what.code for one in casino.find(Alert)]


def test_a_new_player_with_someones_card_is_kept_apart_and_alerted_to(casino, table, post):
    known = casino.add_player(card="77")
    post.lose_server()
    new = post.do(AddPlayer("A. Puig", "77")).the(PlayerAdded).player_id
    post.do(SeatPlayer(table, "1", new))
    assert post.reconnect() is None
    assert casino.ask(lambda repository: repository.card_holder("77")) == known
    assert casino.state(table).table.players == {"1": new}
    assert "card of player 1" in alerts(casino, "offline")[0]


def test_slips_and_counts_wait_and_a_paper_fill_does_not_stop_buy_ins(casino, table, post):
    post.lose_server()
    assert post.state(table).table.balance == 4_000_00
    assert post.refused(RequestSlip(table, "fill", {5_00: 20}), "pit_boss") == "needs-server"
    for command in (BeginCount(table), BuyIn(table, "1", 100_00, tender="marker")):
        assert post.refused(command) == "needs-server"
    for seat in "12":
        post.do(BuyIn(table, seat, 2_500_00))
    assert post.reconnect() is None
    assert casino.shift(table).buy_ins == 5_000_00


def test_after_twelve_hours_only_the_hand_in_play_is_finished(casino, table, post):
    post.lose_server()
    casino.wait(hours=11, minutes=59)
    post.play(table, "bet 1 10; deal 4")
    casino.wait(minutes=1)
    post.restart()
    assert post.refused(Tip(table, 1_00)) == "alone-too-long"
    post.play(table, "deal J; deal 9")
    assert post.refused(Enter(table, ("bet 1 10",))) == "alone-too-long"
    post.reconnect()
    post.play(table, WINS)
    assert casino.shift(table).hands == 2
