from datetime import date

import pytest

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.audit.sign_off import SignDayOff
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.records import Debt
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.service import upkeep
from tests.back_office import hire
from tests.reports.papers import DAY, build, figures, text


@pytest.fixture
def table(casino):
    """It has won 25 on the day, and closed 30 short."""
    hire(casino, "auditor", Role.AUDITOR)
    table = casino.open_table()
    casino.do(BuyIn(table, "1", 100_00))
    casino.play(table, "bet 1 25; deal 9 K; deal 2")
    return table


def finish(casino, table):
    casino.close_table(table, 3_895_00, "Unknown")
    casino.do(CountBoxes(table, casino.shift(table).id, 100_00, 0, 0), "manager", "inspector")
    casino.wait(hours=14)


def test_only_an_uninvolved_auditor_signs_a_finished_day_and_only_once(casino, table):
    sign = SignDayOff(DAY)
    assert casino.refused(sign, "auditor") == "day-unfinished"
    casino.wait(hours=9)
    assert casino.refused(sign, "auditor") == "day-unfinished"
    finish(casino, table)
    roles = (Role.INSPECTOR, Role.AUDITOR)
    casino.do(ChangeStaff(casino.ids["inspector"], "Ivo", roles, None, None, True), "manager")

    assert [casino.refused(sign, who) for who in ("manager", "inspector")] == ["not-allowed"] * 2
    assert casino.refused(SignDayOff(DAY, result=1), "auditor") == "stale"
    assert casino.refused(SignDayOff(date.max), "auditor") == "day-unfinished"
    casino.do(SignDayOff(DAY, "Slips checked", -5_00), "auditor")

    assert casino.refused(sign, "auditor") == "day-signed-off"
    report = figures(casino.service, "day")
    assert (report["signed_off"]["result"], report["addenda"]) == ("-5.00", [])


def test_whatever_touches_a_signed_day_is_an_addendum_and_nothing_else_is(casino, table):
    finish(casino, table)
    shift = casino.shift(table)
    casino.do(SignDayOff(DAY), "auditor")
    casino.do(OpenCage(1_000_00, {25_00: 100}), "cashier", "pit_boss")
    other = casino.open_table("RD2", dealer="dealer2")
    casino.play(other, "bet 1 25; deal 9 K; deal 2", "dealer2")
    assert figures(casino.service, "day")["addenda"] == []

    [alert] = casino.find(Alert, days=(DAY, DAY))
    steps = [
        lambda: casino.do(AcknowledgeAlert(table, alert.id, "Seen"), "manager"),
        lambda: casino.do(CountBoxes(table, shift.id, 110_00, 0, 0), "manager", "inspector"),
        lambda: casino.do(
            RuleOn(table, casino.dispute(table, 1), Proposal("void"), "Exposed card"), "pit_boss"
        ),
        lambda: casino.do(SettleDebt(table, casino.find(Debt)[0].id), "cashier"),
    ]
    for step in steps:
        casino.wait(minutes=1)
        step()

    report = figures(casino.service, "day")
    assert [(one["code"], one["amount"]) for one in report["addenda"]] == [
        ("addendum-acknowledged", None),
        ("incident-boxes-recount", "10.00"),
        ("addendum-dispute", None),
        ("incident-ruled", "25.00"),
        ("addendum-debt", "-25.00"),
    ]
    assert (report["signed_off"]["result"], report["result"]) == ("-5.00", "5.00")
    page = text(casino.service, build("pack"))
    assert "with a result of −5.00. Addenda since the sign-off" in page
    assert not upkeep.verify(casino.service.database).faults
