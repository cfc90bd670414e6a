"""The fault run's own checks, which must be able to fail."""

import pytest

from dealer_console.floor.tables.payments import BuyIn
from tests.faults.audit import by_command, check_commands, money


def test_each_kind_of_loss_is_noticed(casino):
    table = casino.open_table()
    sold = list(casino.do(BuyIn(table, "1", 20_00), command_id="sale").recorded)
    journal, shown = by_command(casino, [table]), {"sale": money(sold)}
    again = [*sold, *casino.do(BuyIn(table, "1", 20_00)).recorded]
    check_commands(shown | {"tip": []}, journal, ["tip"])
    for fault, night in {
        "is lost": (shown | {"tip": []}, journal, []),
        "held twice": (shown, journal, ["tip", "tip"]),
        "both booked and held": (shown, journal, ["sale"]),
        "booked twice": ({}, journal | {"sale": again}, []),
        "shown otherwise": ({"sale": money(again)}, journal, []),
    }.items():
        with pytest.raises(AssertionError, match=fault):
            check_commands(*night)
