from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.slips import PrintSlip, SendSlip, VoidSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.people.staff import ChooseLanguage
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.reports.slip import slip_paper
from dealer_console.service import queries
from tests.back_office import hire
from tests.reports.papers import text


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


def test_security_signs_as_the_runner_where_the_venue_asks(casino):
    casino.do(OpenCage(1_000_00, {25_00: 100}), "cashier", "pit_boss")
    table = casino.open_table()
    casino.change_settings(slips_need_runner=True)
    casino.slip(table, "fill", {25_00: 4})
    assert casino.find(Incident, stream=CAGE)[-1].what.code == "incident-short-staffed"

    hire(casino, "boris", Role.SECURITY)
    for kind, sender in (("fill", "cashier"), ("credit", "dealer")):
        serial = casino.request_slip(table, kind, {25_00: 4})
        send = SendSlip(table, serial)
        assert casino.refused(send, sender) == "not-allowed"
        assert casino.refused(send, sender, "dealer2") == "not-allowed"
        casino.do(send, sender, "boris")

    assert casino.refused(VoidSlip(table, serial, "No"), "boris", "manager") == "not-allowed"
    page = text(casino.service, lambda source: slip_paper(source, serial))
    assert "Sent by Ольга · 22:00 Runner Boris · 22:00" in page
