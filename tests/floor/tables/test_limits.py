from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.limits import ChangeLimits
from dealer_console.floor.tables.setup import ChangeTable, TableSetup


def allow(casino, table, lowest, highest):
    setup = TableSetup.of(casino.state(table).table)
    casino.do(ChangeTable(table, setup.but(lowest_limit=lowest, highest_limit=highest)), "manager")


def test_the_pit_moves_limits_within_the_managers_own_from_the_next_hand(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 5")
    assert casino.refused(ChangeLimits(table, (10_00, 100_00)), "inspector") == "not-allowed"
    casino.do(ChangeLimits(table, (10_00, 100_00)), "pit_boss")
    assert casino.find(Incident, stream=table)[-1].reason == "max=200 min=5 → max=100 min=10"
    casino.play(table, "bet 2 200;deal 2 3")
    assert casino.refused(Enter(table, ("bet 1 5",))) == "wager-below-min"
    for limits, code in [
        ((2_00, 100_00), "limit-too-low"),
        ((10_00, 500_00), "limit-too-high"),
        ((10_00, None), "limit-too-high"),
        ((None, 100_00), "amount-missing"),
        ((150_00, 100_00), "rule-min-above-max"),
        ((10_25, 100_00), "rule-bad"),
    ]:
        assert casino.refused(ChangeLimits(table, limits), "pit_boss") == code
    casino.do(ChangeLimits(table, (5_00, 200_00)), "pit_boss")


def test_the_manager_may_allow_more_and_a_game_without_limits_has_its_stake(casino):
    table = casino.open_table("BR1", "brag", "")
    assert casino.refused(ChangeLimits(table, (4_00,)), "pit_boss") == "limit-too-high"
    allow(casino, table, 1_00, 10_00)
    casino.do(ChangeLimits(table, (4_00,)), "pit_boss")
    assert "big_blind=4" in casino.state(table).table.rules
