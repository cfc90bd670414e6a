import pytest

from dealer_console.floor.people.rating import Rating
from dealer_console.floor.tables.luck import Luck
from dealer_console.floor.tables.setup import AddTable, TableSetup


@pytest.mark.parametrize(("thousandths", "cents"), [(2_500, 3), (3_500, 4), (-2_500, -3), (499, 0)])
def test_theoretical_win_is_rounded_alike_for_a_player_and_for_the_house(thousandths, cents):
    assert Rating(theoretical=thousandths).theoretical_win == cents
    assert Luck(thousandths=thousandths).theoretical == cents


def test_a_tables_smallest_chip_must_be_one_that_the_venues_chips_can_pay(casino):
    table = AddTable("red-dog", TableSetup("RD9", "chip=0.25 min=5", 4_000_00))
    assert casino.refused(table, "manager") == "amount-not-chips"
