from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.slips import PrintSlip, SendSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.people.staff import ChooseLanguage, SetPin
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.service import queries
from tests.back_office import hire


def test_an_auditor_changes_nothing_but_their_own_account_even_in_a_small_venue(casino):
    hire(casino, "auditor", Role.AUDITOR)
    table = casino.open_table()
    serial = casino.request_slip(table, "fill", {25_00: 4})
    casino.change_settings(small_venue=True)
    commands = [
        AddPlayer("Anna"),
        BuyIn(table, "1", 100_00),
        SendSlip(table, serial),
        PrintSlip(table, serial),
        SetPin(casino.ids["manager"], "hash"),
        ChangeSettings(casino.ask(queries.venue).but(name="Mine")),
    ]

    for command in commands:
        for signers in (("auditor", "dealer2"), ("dealer2", "auditor")):
            assert casino.refused(command, *signers) == "auditor-only-reads"

    casino.do(ChooseLanguage("ca"), "auditor")
    casino.do(SetPin(casino.ids["auditor"], "hash"), "auditor")


def test_the_count_team_counts_once_it_has_a_pair(casino):
    def count(name):
        table = casino.open_table(name)
        casino.close_table(table)
        return CountBoxes(table, casino.shift(table).id, 0, 0, 0)

    def waivers():
        return len([one for one in casino.find(Incident) if one.kind == "override"])

    hire(casino, "rosa", Role.COUNT_TEAM)
    casino.do(count("RD1"), "rosa", "inspector")
    assert waivers() == 1

    hire(casino, "enzo", Role.COUNT_TEAM)
    second = count("RD2")
    assert casino.refused(second, "rosa", "inspector") == "not-allowed"
    casino.do(second, "rosa", "enzo")
    casino.do(second, "manager", "enzo")
    assert waivers() == 1
