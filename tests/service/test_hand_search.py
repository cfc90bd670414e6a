from datetime import date

import pytest
from sqlalchemy import event

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.players import MergePlayers
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service.hand_search import HandSearch, find_hands

DAY = date(2026, 10, 24)


def found(casino, day=DAY, **conditions):
    hands = casino.ask(find_hands, HandSearch(day, **conditions))
    return [f"{one.table.name}-{one.played.number}" for one in hands]


def test_each_condition_narrows_the_search(either_casino):
    casino = either_casino
    first, second = casino.open_table(), casino.open_table("RD2")
    anna, stranger = casino.add_player("Núria Puig"), casino.add_player("", description="Red hat")
    casino.do(SeatPlayer(second, "2", stranger))
    casino.play(first, "bet 1 10; deal 8 8 8")
    casino.wait(minutes=30, seconds=40)
    casino.play(second, "bet 2 25; deal 5 6")
    casino.wait(hours=3)
    casino.do(SignIn(first), "dealer2")
    casino.play(first, "bet 2 10; deal 5 6", "dealer2")
    casino.do(MergePlayers(anna, stranger), "pit_boss")

    assert found(casino) == ["RD1-2", "RD2-1", "RD1-1"]
    assert found(casino, table_id=first) == ["RD1-2", "RD1-1"]
    assert found(casino, dealer_id=casino.ids["dealer2"]) == ["RD1-2"]
    assert found(casino, since="22.01", until="2230") == ["RD2-1"]
    assert found(casino, since="1:00") == ["RD1-2"]
    assert found(casino, player="núria") == ["RD2-1"]
    assert found(casino, player="nobody") == found(casino, seat="%") == []
    assert found(casino, seat="02", amount=10_00) == ["RD1-2"]
    assert found(casino, amount=110_00) == ["RD1-1"]
    assert found(casino, date(2020, 1, 1), number=1, seat="2") == ["RD2-1"]


def test_an_hour_that_came_twice_is_searched_both_times(casino):
    table = casino.open_table()
    for hours in (4.5, 1, 1):
        casino.wait(hours=hours)
        casino.play(table, "bet 1 10; deal 5 6")
    assert found(casino, since="02:00", until="02:59") == ["RD1-2", "RD1-1"]


def test_too_many_players_are_refused_and_not_half_searched(casino):
    with casino.service.batch():
        for number in range(21):
            casino.add_player(f"Anna {number}")
    with pytest.raises(Refusal, match="search-players"):
        found(casino, player="anna")


@pytest.mark.parametrize("conditions", [{"seat": "1"}, {"number": 1}, {"since": "21:00"}])
def test_a_search_does_no_more_work_as_history_grows(casino, conditions):
    table, steps = casino.open_table(), []

    def count_steps(connection, *_):
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1)

    def work():
        steps.clear()
        assert found(casino, **conditions) == ["RD1-1"]
        return len(steps)

    casino.play(table, "bet 1 10; deal 5 6")
    event.listen(casino.service.database.engine, "before_cursor_execute", count_steps)
    work()
    at_first = work()
    with casino.service.batch():
        for _ in range(100):
            casino.wait(days=1)
            casino.do(Enter(table, ("bet 1 10", "deal 5 6"), new_shoe=True))

    assert 0 < work() < at_first + 50
