"""A table of any game, run from the pit: estimates, ratings, cash, alerts and disputes."""

import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.alerts.sweep import due_alerts
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.records import Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.player_records import Payment, PlayerDay
from dealer_console.floor.people.rating import Rating
from dealer_console.floor.tables.dealers import PutDealerOn, TakeTable
from dealer_console.floor.tables.estimates import EstimateTray, RatePlayer
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.setup import AddTable, TableSetup
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from dealer_console.service import upkeep
from dealer_console.service.counted import by_the_hour


@pytest.fixture
def table(casino):
    return casino.open_counted()


def rating(casino):
    return Rating.total(casino.find(PlayerDay))


def test_a_counted_game_has_one_spelling_and_no_console(casino, table):
    second = casino.open_counted("RO2", " ROULETTE ", "dealer2")
    assert casino.shift(second).game == "counted:Roulette"
    assert casino.refused(TakeTable(table), console="table 1") == "run-from-pit"
    setup = TableSetup("X", "", 0)
    assert casino.refused(AddTable("counted:Red Dog", setup), "manager") == "game-name-taken"
    assert casino.refused(AddTable("counted:Keno", setup.but(pace=0)), "manager") == "pace-range"
    assert casino.refused(AddTable("counted: ", setup), "manager")


def test_the_dealer_signs_the_count_and_the_pit_names_the_dealer(casino, table):
    counting = CountTray(table, "spot", {100_00: 40})
    assert casino.refused(counting, "pit_boss", "inspector") == "not-allowed"
    assert casino.refused(PutDealerOn(table, casino.ids["cashier"]), "pit_boss") == "not-a-dealer"
    assert casino.refused(PutDealerOn(table, casino.ids["dealer2"]), "dealer2") == "not-allowed"
    consoled = PutDealerOn(casino.open_table(), casino.ids["dealer2"])
    assert casino.refused(consoled, "pit_boss") == "dealer-signs-in"


def test_a_count_stops_standing_once_play_may_have_gone_on(casino, table):
    casino.count(table, 4_100_00, "closer")
    casino.wait(minutes=11)
    assert casino.refused(CloseShift(table), "dealer", "pit_boss") == "closer-missing"
    casino.close_table(table, 4_300_00)
    assert [one.play for one in casino.shift(table).standing_counts] == [None, 100_00, 200_00]


def test_estimates_follow_the_win_and_move_no_money(casino, table):
    casino.do(BuyIn(table, "1", 500_00), "pit_boss")
    for minutes, tray in ((60, 41_000_00), (1, 4_100_00), (60, 3_000_00)):
        casino.wait(minutes=minutes)
        casino.do(EstimateTray(table, tray), "inspector")
    casino.slip(table, "fill", {100_00: 10})
    shift = casino.shift(table)
    assert [(one.win, won) for one, won in by_the_hour(shift)] == [
        (600_00, 600_00),
        (-500_00, -1_100_00),
    ]
    assert (shift.likely_float, shift.play, shift.win_so_far) == (4_000_00, 0, None)
    exact = EstimateTray(casino.open_table(dealer="dealer2"), 1)
    assert casino.refused(exact, "inspector") == "estimate-needless"


def test_a_rating_leaves_out_pauses_and_follows_a_change_of_shift(casino, table):
    rate = RatePlayer(table, casino.add_player(), 25_00)
    casino.do(rate, "inspector")
    assert casino.refused(rate, "inspector") == "rating-running"
    for state in ("paused", "playing"):
        casino.wait(minutes=30)
        casino.do(rate.but(state=state, place=0), "inspector")
    for change_shift in (True, False):
        casino.wait(minutes=45)
        casino.close_table(table, change_shift=change_shift)
    time, *amounts = rating(casino).estimated
    assert (time.total_seconds(), amounts) == (7_200, [25_00, 2_000_00, 54_00])
    assert rating(casino)[:5] == (0, 0, 0, 0, 0)


def test_a_rating_from_paper_can_be_put_right(casino, table):
    casino.wait(hours=2)
    rate = RatePlayer(table, casino.add_player(), 2_500_00, "ended", 90)
    assert casino.refused(rate.but(minutes=200), "inspector") == "rating-too-long"
    casino.do(rate, "inspector")
    casino.do(rate.but(average_bet=25_00, minutes=None, place=0), "inspector")
    assert rating(casino).estimated[1:] == (25_00, 1_500_00, 40_50)
    assert "incident-rating-restated" in [one.what.code for one in casino.find(Incident)]


def test_cash_is_logged_but_nothing_unknown_raises_an_alert(casino, table):
    player = casino.add_player()
    casino.do(OpenCage(50_000_00, {100_00: 100}), "cashier", "pit_boss")
    assert casino.refused(BuyIn(table, "1", 5_000_00), "pit_boss") == "player-needed"
    casino.do(SeatPlayer(table, "1", player), "pit_boss")
    casino.do(BuyIn(table, "1", 5_000_00), "pit_boss")
    casino.do(SeatPlayer(table, "1", None), "pit_boss")
    casino.do(ServePlayer("cash-out", 5_000_00, player), "cashier", "pit_boss")
    assert {alert.kind for alert in casino.find(Alert)} == {"cash-logged"}
    assert casino.ask(due_alerts, casino.now) == []


def test_what_is_booked_after_a_count_changes_play_and_makes_no_variance(casino, table):
    casino.do(BuyIn(table, "1", 200_00), "pit_boss")
    casino.count(table, 4_000_00)
    [paid] = casino.find(Payment)
    casino.do(ReversePayment(table, paid.number, "Keyed at the wrong table"), "pit_boss")
    goodwill = Proposal("goodwill", exchanges=(Exchange("1", now=25_00),))
    casino.do(RuleOn(table, casino.dispute(table, None), goodwill, "A late chip"), "pit_boss")
    casino.close_table(table, 3_975_00)
    shift = casino.shift(table)
    assert (shift.play, shift.counted_variance, shift.adjustments) == (0, 0, -25_00)
    assert upkeep.verify(casino.service.database).faults == []


def test_a_mispay_without_bets_explains_play(casino):
    table = casino.open_table(recording="cards")
    casino.play(table, "deal 5 9 7")
    casino.count(table, 3_950_00)
    mispay = Proposal("mispay", exchanges=(Exchange("2", earlier=50_00),))
    casino.do(RuleOn(table, casino.dispute(table, 1), mispay, "Paid twice"), "pit_boss")
    shift = casino.shift(table)
    assert (shift.play, shift.counted_variance, shift.adjustments) == (0, 0, -50_00)
