"""The vault, the chips in players' hands, and plaques."""

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.position import position
from dealer_console.floor.cage.records import VaultCount
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.vault import CountVault, DrawFromVault, StockVault
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.floor.tables.shifts import CountTray
from dealer_console.floor.venue.payloads import Chip
from dealer_console.floor.venue.records import USUAL_CHIPS
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.service import queries, upkeep
from dealer_console.service.cage import vault_desk

BOTH = ("cashier", "pit_boss")


def vault(casino):
    now = casino.ask(position)
    return now.vault_cash, now.vault_chips, now.chips_outstanding


def test_the_vault_has_a_balance_from_its_first_count(casino):
    casino.do(OpenCage(10_000_00, {100_00: 200}), *BOTH)
    table = casino.open_table()
    casino.do(BuyIn(table, "1", 500_00))
    casino.do(BuyIn(table, "2", 200_00, tender="card", reference="A1"))
    casino.do(Tip(table, 10_00))
    casino.do(ServePlayer("cash-out", 90_00), "cashier")
    assert vault(casino) == (None, None, 600_00)

    casino.do(CountVault(50_000_00, {500_00: 100}, {500_00: 100}), *BOTH)
    casino.do(DrawFromVault(1_000_00, -2_000_00), *BOTH)
    assert casino.refused(StockVault(-9_000_00), *BOTH) == "reason-missing"
    casino.do(StockVault(-9_000_00, 5_000_00, "To the bank; new chips"), *BOTH)
    casino.close_table(table)
    count = CountBoxes(table, casino.shift(table).id, 700_00, 0, 10_00, paper={"card": 200_00})
    casino.do(count, "inspector", "manager")
    assert vault(casino) == (40_500_00, 57_010_00, 600_00)

    short = CountVault(40_600_00, {5_00: 11_382})
    assert casino.refused(short, "cashier") == "not-allowed"
    casino.do(short, *BOTH)
    found = [(one.cash_variance, one.chip_variance) for one in casino.find(VaultCount)]
    assert (found, vault(casino)) == (
        [(None, None), (100_00, -100_00)],
        (40_600_00, 56_910_00, 700_00),
    )
    assert casino.refused(short, *BOTH) == "reason-owed"
    casino.do(GiveReason(CAGE, casino.find(OwedReason)[0].key, "Changed"), "cashier")
    for cents, overdrawn in ((40_600_00, 0), (1, 1)):
        casino.do(DrawFromVault(cents), *BOTH)
        assert [one.kind for one in casino.find(Alert)].count("overdrawn") == overdrawn
    assert upkeep.verify(casino.service.database).faults == []


def test_the_position_is_only_for_a_supervisor_who_does_not_run_the_cage(casino):
    casino.do(AddStaff("Both", (Role.CASHIER, Role.PIT_BOSS)), "manager")
    everyone = casino.ask(queries.staff).values()

    def shown_to():
        desk = casino.ask(vault_desk)
        assert desk.position_for(None) is None
        return [one.name for one in everyone if desk.position_for(one) == casino.ask(position)]

    assert shown_to() == ["Marta", "Núria", "Ivo", "Both"]
    casino.service.execute(OpenCage(0, {}), Actor([*everyone][-1].id, casino.ids["manager"]))
    assert shown_to() == ["Marta", "Núria", "Ivo"]


def test_a_plaque_and_a_chip_of_one_value_are_counted_apart(casino):
    plaque = Chip(500_00, "#c9a227", plaque=True)
    twice = ChangeSettings(casino.ask(queries.venue).but(chips=(*USUAL_CHIPS, plaque, plaque)))
    assert casino.refused(twice, "manager") == "chips-repeated"
    table = casino.open_table()
    count = CountTray(table, "spot", {500_00: 3, plaque.piece: 7})
    assert casino.refused(count, "dealer", "pit_boss") == "chips-unknown"
    casino.change_settings(chips=(*USUAL_CHIPS, plaque))
    casino.slip(table, "fill", {plaque.piece: 2})
    casino.do(count, "dealer", "pit_boss")
    counted = casino.shift(table).counts[-1]
    assert (counted.chips, counted.total, counted.difference) == (count.chips, 5_000_00, 0)
    without = ChangeSettings(casino.ask(queries.venue).but(chips=USUAL_CHIPS))
    assert casino.refused(without, "manager") == "chip-may-be-held"
