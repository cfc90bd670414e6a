from datetime import date
from pathlib import Path

import pytest

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer
from dealer_console.floor.cage.shifts import CountCage, OpenCage
from dealer_console.floor.cage.slips import SendSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.people.players import AddPlayer, BarPlayer, ErasePlayer, MergePlayers
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.service import queries
from dealer_console.text.say import say


@pytest.fixture
def table(casino):
    table = casino.open_table()
    casino.do(OpenCage(50_000_00, {100_00: 1000}), "cashier", "pit_boss")
    casino.slip(table, "fill", {100_00: 100})
    return table


def seated(casino, table, seat="1", name="Anna Puig"):
    player = casino.add_player(name)
    casino.do(SeatPlayer(table, seat, player))
    return player


def alerts(casino, kind):
    casino.service.sweep()
    return [one for one in casino.find(Alert) if one.kind == kind]


def test_cash_is_reportable_over_the_threshold_across_table_and_cage(casino, table):
    player = seated(casino, table)
    casino.do(BuyIn(table, "1", 6_000_00))
    casino.do(ServePlayer("buy-in", 4_000_00, player), "cashier")
    casino.do(ServePlayer("cash-out", 2_000_00, player), "cashier")
    assert (len(alerts(casino, "cash-logged")), alerts(casino, "cash-reportable")) == (1, [])
    casino.do(BuyIn(table, "1", 50))
    casino.do(BuyIn(table, "1", 50))
    [alert] = alerts(casino, "cash-reportable")
    assert (alert.player_id, alert.what.values) == (player, {"total": 10_000_50})


def test_a_venue_can_choose_or_more(casino, table):
    limits = Thresholds(cash_logged=1_000_00, cash_reportable=2_000_00, reportable_inclusive=True)
    casino.change_settings(thresholds=limits)
    casino.do(ServePlayer("cash-out", 2_000_00, casino.add_player()), "cashier")
    assert [one.what.code for one in alerts(casino, "cash-reportable")] == [
        "alert-cash-out-reportable"
    ]


def test_cash_either_side_of_six_falls_on_different_gaming_days(casino, table):
    seated(casino, table)
    casino.wait(hours=8, minutes=59)  # 05:59, for the clocks went back.
    casino.do(BuyIn(table, "1", 6_000_00))
    casino.wait(minutes=2)
    casino.do(BuyIn(table, "1", 6_000_00))
    days = [(row.day, row.cash_in) for row in casino.find(PlayerDay)]
    assert days == [(date(2026, 10, 24), 6_000_00), (date(2026, 10, 25), 6_000_00)]
    assert alerts(casino, "cash-reportable") == []


def test_a_seats_buy_ins_add_up_and_pass_to_whoever_is_then_named(casino, table):
    casino.do(BuyIn(table, "2", 2_000_00))
    wrong = casino.do(BuyIn(table, "2", 900_00)).place_of(Paid).number
    casino.do(ReversePayment(table, wrong, "Not bought"), "pit_boss")
    assert casino.refused(BuyIn(table, "2", 1_000_00)) == "player-needed"
    assert casino.refused(BuyIn(table, "3", 100_00, tickets=1)) == "tickets-player-needed"
    stranger = casino.add_player("", description="Red scarf")
    casino.do(SeatPlayer(table, "2", stranger))
    casino.do(BuyIn(table, "2", 1_000_00))
    assert [one.what.values for one in alerts(casino, "cash-logged")] == [{"total": 3_000_00}]
    assert casino.refused(SeatPlayer(table, "3", stranger)) == "player-seated"


def test_merging_two_players_recomputes_their_alerts(casino, table):
    first, second = seated(casino, table), seated(casino, table, "2", "A. Puig")
    casino.do(BuyIn(table, "1", 6_000_00))
    casino.do(BuyIn(table, "2", 4_500_00))
    casino.wait(days=3)
    casino.do(MergePlayers(first, second), "pit_boss")
    [alert] = alerts(casino, "cash-reportable")
    assert (alert.player_id, alert.day) == (first, date(2026, 10, 24))
    assert casino.ask(queries.people, [second])[second].label == "Anna Puig"


@pytest.mark.parametrize(("bet", "raised"), [(10, True), (100, False)])
def test_minimal_play(casino, table, bet, raised):
    player = seated(casino, table)
    assert casino.refused(ServePlayer("buy-in", 500_00, player, 6), "cashier") == "tickets-too-many"
    casino.do(ServePlayer("buy-in", 500_00, player, 5), "cashier")
    casino.play(table, f"bet 1 {bet};deal 4 J 2")
    casino.do(ServePlayer("cash-out", (500 - bet) * 100, player), "cashier")
    said = "Minimal play: bought 500.00, wagered 10.00, cashed out 490.00; tickets taken: 5"
    assert [say(one.what) for one in alerts(casino, "minimal-play")] == [said] * raised


def test_a_barred_player_seated_or_sold_chips(casino, table):
    player = casino.add_player()
    casino.do(BarPlayer(player), "inspector")
    casino.do(SeatPlayer(table, "1", player))
    casino.do(BuyIn(table, "1", 50_00, reason="Tonight only"), "dealer", "inspector")
    casino.do(ServePlayer("buy-in", 50_00, player, reason="Tonight only"), "cashier", "inspector")
    assert len(alerts(casino, "barred")) == 3


def test_erasing_leaves_the_amounts_and_no_trace_of_the_name(casino, table):
    player = casino.add_player("Zebedee Quist", card="0077", notes="Likes tea")
    assert casino.refused(AddPlayer("Other", card="0077")) == "card-taken"
    casino.do(ServePlayer("buy-in", 500_00, player), "cashier")
    casino.do(ErasePlayer(player), "manager")
    assert casino.ask(queries.people)[player].label == "Player 1"
    assert casino.find(PlayerDay)[0].cash_in == 500_00
    casino.service.close()

    assert b"Zebedee" not in Path(casino.db).read_bytes()


def test_what_time_makes_due(casino, table):
    casino.do(SendSlip(table, casino.request_slip(table, "fill", {5_00: 20})), "cashier")
    casino.wait(minutes=15)
    assert (alerts(casino, "slip-late"), alerts(casino, "uncounted")) == ([], [])
    casino.wait(seconds=1)
    assert [one.stream for one in alerts(casino, "slip-late")] == [CAGE]
    casino.wait(hours=9)
    assert len(alerts(casino, "uncounted")) == len(alerts(casino, "slip-late")) == 1


def test_the_float_over_and_under_its_level(casino, table):
    assert [one.what.code for one in alerts(casino, "float-level")] == ["alert-float-high"]
    casino.slip(table, "credit", {100_00: 120})
    assert len(alerts(casino, "float-level")) == 1
    casino.do(BuyIn(table, "1", 50))
    assert {one.what.code for one in alerts(casino, "float-level")} > {"alert-float-low"}


def test_a_card_that_the_shoe_could_not_hold(casino):
    table = casino.open_table(rules="decks=1")
    casino.play(table, "bet 1 10;deal 8 8 8h;bet 1 10")
    assert casino.refused(Enter(table, ("deal 8h",))) == "shoe-exhausted"
    casino.play(table, "deal 8")
    assert casino.refused(Enter(table, ("deal 8",))) == "shoe-exhausted"
    casino.do(Enter(table, ("deal 8",), insist=True))
    assert len(alerts(casino, "shoe")) == 1
    casino.do(Enter(table, ("deal 8",), new_shoe=True))
    assert [one.kind for one in casino.find(Incident)].count("shoe") == 1


def test_take_backs_far_above_the_others(casino, table):
    casino.play(table, "bet 1 10;deal 5 6")
    casino.do(SignIn(table), "dealer2")
    casino.play(table, "bet 1 10", "dealer2")
    for done in range(5):
        assert alerts(casino, "take-backs") == [], done
        casino.play(table, "deal 4", "dealer2")
        casino.do(TakeBack(table), "dealer2")
    [alert] = alerts(casino, "take-backs")
    assert alert.what.values["name"] == "Dani"

    acknowledge = AcknowledgeAlert(VENUE, alert.id, "New on this game")
    assert casino.refused(acknowledge, "dealer2") == "not-allowed"
    assert casino.refused(acknowledge.but(note=""), "pit_boss") == "reason-missing"
    casino.do(acknowledge, "pit_boss")
    assert casino.refused(acknowledge, "manager") == "alert-acknowledged"
    assert alerts(casino, "take-backs")[0].acknowledged_by == casino.ids["pit_boss"]


def test_a_closer_that_is_played_on_from_still_alerts(casino, table):
    casino.count(table, 13_500_00, "closer")
    casino.play(table, "bet 1 10;deal 5 6")
    casino.close_table(table, 14_000_00)
    assert casino.shift(table).variance == 0
    assert [one.what.values["variance"] for one in alerts(casino, "variance")] == [-500_00]


def test_a_cage_closer_that_is_served_on_from_still_alerts(casino, table):
    casino.do(CountCage(49_500_00, {100_00: 900}), "cashier", "pit_boss")
    casino.do(ServePlayer("buy-in", 100_00), "cashier")
    casino.do(CountCage(50_100_00, {100_00: 899}), "cashier", "pit_boss")
    assert [one.what.values["variance"] for one in alerts(casino, "variance")] == [-500_00]


@pytest.mark.parametrize("by_merging", [False, True])
def test_barring_a_player_who_is_in_a_seat_alerts(casino, table, by_merging):
    player, elsewhere = seated(casino, table), casino.add_player("A. Puig")
    casino.do(BarPlayer(elsewhere), "pit_boss")
    assert alerts(casino, "barred") == []
    casino.do(MergePlayers(elsewhere, player) if by_merging else BarPlayer(player), "pit_boss")
    assert [one.what.values for one in alerts(casino, "barred")] == [{"place": "RD1"}]


@pytest.mark.parametrize("at_table", [False, True])
def test_a_wrong_buy_in_hides_minimal_play_only_until_it_is_reversed(casino, table, at_table):
    player = seated(casino, table)
    casino.do(BuyIn(table, "1", 1_000_00))
    if at_table:
        wrong = casino.do(BuyIn(table, "1", 1_000_00)).place_of(Paid).number
        reversal = ReversePayment(table, wrong, "Keyed twice")
    else:
        wrong = casino.do(ServePlayer("buy-in", 1_000_00, player), "cashier").place_of(Paid).number
        reversal = ReverseCagePayment(wrong, "Keyed twice")
    casino.do(ServePlayer("cash-out", 1_000_00, player), "cashier")
    assert alerts(casino, "minimal-play") == []
    casino.do(reversal, "pit_boss")
    assert len(alerts(casino, "minimal-play")) == 1
