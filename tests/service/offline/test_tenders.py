import pytest

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.credit.commands import SetCreditLimit
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer


def test_a_card_is_taken_without_the_server_and_a_marker_or_front_money_is_not(casino, table, post):
    player = casino.add_player()
    casino.do(OpenCage(0, {}), "cashier", "pit_boss")
    casino.do(SetCreditLimit(player, 5_000_00), "manager")
    casino.do(ServePlayer("deposit", 500_00, player), "cashier")
    post.do(SeatPlayer(table, "1", player))
    post.lose_server()
    for tender in ("marker", "front_money"):
        with pytest.raises(Illegal, match="needs-server"):
            post.do(BuyIn(table, "1", 100_00, tender=tender))
    post.do(BuyIn(table, "1", 100_00, tender="card", reference="A1"))
    post.reconnect()
    assert (casino.shift(table).buy_ins, casino.shift(table).paper) == (100_00, {"card": 100_00})
