"""A long run of the venue's commands, beside other consoles."""

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.people.players import AddPlayer, BarPlayer, DescribePlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import queries, upkeep
from dealer_console.service.at_length import store_at_length
from dealer_console.store.player_index import matching


def run(casino, commands, *meanwhile):
    """Another console does the next of `meanwhile` during each try. Returns the tries."""
    tries = []

    def work(rehearsing):
        for command in commands:
            rehearsing.execute(command, casino.actor("manager"))
        tries.append([act() for act in meanwhile[len(tries) :][:1]])

    store_at_length(casino.service, work)
    assert upkeep.verify(casino.service.database).faults == []
    return len(tries)


def names(casino):
    people = casino.ask(queries.people).values()
    return [one.label for one in sorted(people, key=lambda one: one.player.number)]


def test_others_go_on_and_it_follows_whatever_they_stored(either_casino):
    casino = either_casino
    table, known = casino.open_table(), casino.add_player("Anna Puig")
    renamed = casino.ask(lambda repository: repository.details()[known])._replace(name="Anna Roca")
    commands = [AddPlayer("Ольга 100% \\'x", "7"), DescribePlayer(renamed)]
    meanwhile = (lambda: casino.add_player("Joan"), lambda: casino.do(BuyIn(table, "1", 50_00)))
    assert run(casino, commands, *meanwhile) == 2
    assert names(casino) == ["Anna Roca", "Joan", "Ольга 100% \\'x"]
    assert casino.shift(table).buy_ins == 50_00
    with casino.service.reading() as repository:
        found = [matching(repository.connection, [word], 5) for word in ("puig", "roca")]
    assert found == [[], [known]]


def test_a_player_who_sits_down_while_being_barred_is_alerted_to(casino):
    table, player = casino.open_table(), casino.add_player()
    run(casino, [BarPlayer(player)], lambda: casino.do(SeatPlayer(table, "1", player)))
    assert [one.kind for one in casino.find(Alert)] == ["barred"]


def test_one_card_cannot_go_to_two_of_its_players(casino):
    with pytest.raises(Refusal, match="card-taken"):
        run(casino, [AddPlayer("Anna", "7"), AddPlayer("Joan", "7")])
    assert names(casino) == []


def test_a_venue_that_never_rests_gets_nothing_and_the_reason(casino):
    with pytest.raises(Refusal, match="floor-too-busy"):
        run(casino, [AddPlayer("Anna")], *[lambda: casino.add_player("Joan")] * 20)
    assert set(names(casino)) == {"Joan"}
