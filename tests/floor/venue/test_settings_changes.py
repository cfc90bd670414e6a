from dataclasses import fields
from datetime import time

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.floor.venue.records import USUAL_CHIPS, Venue
from dealer_console.floor.venue.settings import ChangeSettings, SetUpVenue
from dealer_console.service import queries
from dealer_console.service.service import Service
from dealer_console.text import local
from dealer_console.text.say import say
from dealer_console.text.sentences import SENTENCES


def refusal(casino, **changes):
    return casino.refused(ChangeSettings(casino.ask(queries.venue).but(**changes)), "manager")


def test_a_changed_setting_is_named_with_its_old_and_new_values(casino):
    limits = Thresholds(variance=1_000_00, transit_minutes=30, reportable_inclusive=True)
    casino.change_settings(idle_lock_minutes=9, thresholds=limits, day_starts=time(7))

    assert say(casino.find(Incident)[-1].what).split("; ") == [
        "Settings changed: The gaming day starts at: 06:00 → 07:00",
        "A variance needs a reason above: 25.00 → 1,000.00",
        "Reportable when: Over the amount → The amount or more",
        "Slip in transit, minutes: 15 → 30",
        "Sign out when idle for, minutes: 5 → 9",
    ]


def test_every_setting_has_a_name():
    names = {one.name for kind in (Venue, Thresholds) for one in fields(kind)} - {"thresholds"}
    assert {name for name in names if f"setting-{name}" not in SENTENCES} == set()


def test_the_currency_changes_only_until_the_books_hold_an_amount(casino):
    assert refusal(casino, currency="KWD") == "currency-decimals"
    casino.change_settings(currency="GBP")
    casino.close_table(casino.open_table())
    assert refusal(casino, currency="EUR") == "currency-in-use"


def test_a_new_venue_cannot_count_in_thousandths(tmp_path):
    set_up = SetUpVenue(Venue("Gulf", "Asia/Bahrain", "BHD"), "Marta", "", "")
    with Service.open(tmp_path / "new.db", create=True) as service, pytest.raises(Refusal) as why:
        service.execute(set_up, NOBODY)
    assert say(why.value.phrase).startswith("BHD has more than two decimals.")


def test_the_calendar_cannot_move_so_as_to_split_a_players_day(casino):
    table = casino.open_table()
    casino.do(BuyIn(table, "1", 300_00))

    assert refusal(casino, day_starts=time(23)) == "day-would-move"
    assert refusal(casino, zone="Pacific/Auckland") == "day-would-move"
    assert refusal(casino, day_starts=time(0, 30)) == "day-would-end"
    casino.change_settings(day_starts=time(8))
    casino.wait(hours=12)
    casino.change_settings(day_starts=time(0, 30))


def test_a_chip_is_removed_only_once_no_tray_can_hold_it(casino):
    table, without_halves = casino.open_table(), USUAL_CHIPS[:-1]
    assert refusal(casino, chips=USUAL_CHIPS[1:]) == "chip-may-be-held"
    casino.close_table(table)
    assert refusal(casino, chips=without_halves) == "chip-still-held"
    casino.change_settings(chips=USUAL_CHIPS[1:])


def test_yen_show_no_decimals_unless_there_is_a_fraction():
    with local.counting_in("JPY"):
        assert [*map(local.money, (1_500_00, -2_50, 0))] == ["1,500", "−2.50", "0"]
    assert local.money(1_500_00) == "1,500.00"


def test_yen_come_in_no_chip_of_a_fraction(casino):
    assert refusal(casino, currency="JPY") == "chip-fraction"
    casino.change_settings(currency="JPY", chips=USUAL_CHIPS[:-1])
    assert refusal(casino, chips=USUAL_CHIPS) == "chip-fraction"


def test_no_count_holds_a_fraction_of_a_yen(casino):
    casino.change_settings(currency="JPY", chips=USUAL_CHIPS[:-1])
    assert casino.refused(OpenCage(50_25, {}), "cashier", "pit_boss") == "cash-fraction"
    table = casino.add_table(rules="min=5 max=200 chip=1")
    casino.do(SignIn(table))
    for step in (OpenShift(table, {}), CountTray(table, "closer", {}), CloseShift(table)):
        casino.do(step, "dealer", "pit_boss")
    count = CountBoxes(table, casino.shift(table).id, 50_25, 0, 0)
    assert casino.refused(count, "cashier", "manager") == "cash-fraction"


def test_yen_can_be_typed_as_they_are_shown():
    with local.counting_in("JPY"):
        assert [*map(local.read_typed_amount, ("12,000", "12.000"))] == [12_000_00] * 2
    with pytest.raises(Refusal):
        local.read_typed_amount("12,000")
