"""Levels of recording: what a count finds, and what the shift then knows."""

import pytest

from dealer_console.cli import main
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.leads import explain
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from dealer_console.floor.tables.totals import Totals
from dealer_console.service import upkeep


def count(casino, table, units, level=None, purpose="spot"):
    casino.wait(minutes=30)
    casino.do(CountTray(table, purpose, {1_00: units}, level), "dealer", "pit_boss")


def close(casino, table, units, reason=""):
    count(casino, table, units, purpose="closer")
    casino.do(CloseShift(table, reason), "dealer", "pit_boss")
    assert upkeep.verify(casino.service.database).faults == []
    return casino.shift(table)


def exceptions(casino):
    at_table = [one.what.code for one in casino.find(Incident) if one.stream != "venue"]
    return [code for code in at_table if code != "incident-table-set"]


def test_a_win_of_600_without_bets_is_play(casino):
    table = casino.open_table(recording="cards")
    casino.play(table, "deal 5; deal 9; deal 7")
    hand = casino.state(table).played
    assert hand.rules.endswith(" recording=cards") and hand.outcome.net == {}
    assert casino.refused(Enter(table, ("bet 1 10",))) == "bets-not-recorded"
    casino.do(BuyIn(table, "1", 200_00))
    assert casino.shift(table).win_so_far is None
    shift = close(casino, table, 4_400)
    assert (shift.recording, shift.hands, shift.play, shift.win) == ("cards", 1, 600_00, 600_00)
    assert (shift.hands_net, shift.expected_closer, shift.variance) == (None, None, None)
    assert casino.ask(explain, shift).leads == []
    assert (casino.find(Alert), exceptions(casino)) == ([], ["incident-stepped-down"])


def test_stepping_down_cannot_hide_a_shortage(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 10; deal 5 9 K")
    count(casino, table, 3_910, "counts")
    assert [alert.kind for alert in casino.find(Alert)] == ["variance"]
    assert casino.refused(Enter(table, ("deal 5",))) == "hands-not-recorded"
    count(casino, table, 4_500, "bets")
    casino.play(table, "bet 1 10; deal 5 9 K")
    shift = close(casino, table, 4_505, "Not found")
    assert (shift.recording, shift.variance, shift.play) == ("counts", -105_00, 590_00)
    assert (shift.recorded_net, shift.win, shift.hands_net) == (20_00, 505_00, None)
    assert exceptions(casino).count("incident-stepped-down") == 1
    assert Totals.of([shift]).dealt.total_seconds() == 3_600


def test_a_recount_belongs_to_the_stretch_that_it_counts_again(casino):
    table = casino.open_table()
    casino.do(CountTray(table, "spot", {1_00: 3_900}, "cards"), "dealer", "pit_boss")
    casino.count(table, 3_950_00)
    casino.play(table, "deal 5 9 7")
    casino.do(CountTray(table, "spot", {1_00: 5_000}, "bets"), "dealer", "pit_boss")
    casino.count(table, 4_950_00)
    shift = casino.shift(table)
    assert (shift.counted_variance, shift.play) == (-50_00, 1_000_00)
    found = [(one.difference, one.play) for one in shift.standing_counts[1:]]
    assert found == [(-50_00, None), (0, 1_000_00)]


def test_a_level_chosen_at_the_closer_is_the_next_shifts(casino):
    table = casino.open_table()
    count(casino, table, 4_000, "cards", "closer")
    first = casino.shift(table)
    casino.do(CloseShift(table, change_shift=True), "dealer", "pit_boss")
    first, second = casino.get(type(first), table, first.id), close(casino, table, 4_100)
    assert (first.recording, first.variance, second.recording) == ("bets", 0, "cards")
    both = Totals.of([first, second])
    assert (both.win, both.variance, both.hands_net, both.play) == (100_00, 0, None, 100_00)
    assert Totals.of([second]).variance is None


def test_only_a_supervisor_changes_the_level_and_only_to_one_that_the_game_has(casino):
    table = casino.open_table("BR1", "brag", "")
    stepping = CountTray(table, "spot", {1_00: 4_000}, "counts")
    assert casino.refused(stepping, "dealer", "dealer2") == "not-allowed"
    wrong = stepping.but(recording="cards")
    assert casino.refused(wrong, "dealer", "pit_boss") == "recording-impossible"


def test_banque_needs_no_banker_without_bets(casino):
    table = casino.open_table("BB1", "baccarat-banque", "", recording="cards")
    assert casino.refused(MoveSeating(table, "bid 1 500")) == "bets-not-recorded"
    casino.play(table, "show bank 4 5; show left 2 3; show right 4 4")
    assert casino.state(table).played.outcome.net == {}


@pytest.mark.parametrize(("level", "alerts"), [("bets", 1), ("counts", 0)])
def test_rake_and_tips_that_were_never_keyed_are_no_variance(casino, level, alerts):
    table = casino.open_table("BR1", "brag", "", recording=level)
    casino.do(BuyIn(table, "1", 100_00))
    shift = close(casino, table, 3_900)
    casino.do(CountBoxes(table, shift.id, 100_00, 120_00, 40_00), "inspector", "manager")
    assert (len(casino.find(Alert)), casino.shift(table).win) == (alerts, 120_00)
    assert upkeep.verify(casino.service.database).faults == []


def test_a_hand_without_bets_exports_and_settles_again(casino, tmp_path, capsys):
    casino.play(casino.open_table(recording="cards"), "deal 5 9 7")
    hands = str(tmp_path / "hands.txt")
    assert main(["export", "hands", "--db", str(casino.db), "-o", hands]) == 0
    capsys.readouterr()
    assert main(["settle", hands, "--json"]) == 0
    assert '"net": {}' in capsys.readouterr().out
