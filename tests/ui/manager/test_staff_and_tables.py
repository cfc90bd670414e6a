import hashlib
import threading

import pytest

from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.rules import read_rules
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.service import queries
from dealer_console.service.pins import authenticate
from dealer_console.service.presets import presets
from dealer_console.text.say import name_of

PIN = {"New PIN": "24680", "New PIN again": "24680"}


def test_a_member_of_staff_is_added_given_a_pin_and_deactivated(casino, office):
    office.sign_in("manager", "Staff").press("New member of staff", "Dealer")
    assert "at least one role" in office.fill({"Name": "Pau", "Badge": "0042"}).submit().error
    office.press("Cashier", "Inspector").submit()
    assert "Pau has staff number 7." in office.text()
    assert office.rows("Staff")[6] == ["7", "Pau", "Cashier, Inspector", "0042", "", "Needs a PIN"]

    office.press("Set the PIN").fill(dict.fromkeys(PIN, "12"))
    assert "4 to 12 digits" in office.submit().error
    office.fill(PIN).submit()
    office.press("Edit", "Inspector").fill({"Language": "Català"}).submit()
    pau = authenticate(casino.service, "0042", "24680")
    assert (pau.roles, pau.language) == ((Role.CASHIER,), "ca")

    assert office.press("Deactivate").submit().rows("Staff")[6][-1] == "Deactivated"
    assert office.press("Reactivate").submit().rows("Staff")[6][-1] == "Temporary PIN"


def test_the_last_manager_stays(office):
    office.sign_in("manager", "Staff").choose("Staff", "Marta").press("Deactivate")

    assert "last manager" in office.submit().error


def test_in_a_small_venue_two_people_may_add_staff(casino, office):
    casino.change_settings(small_venue=True)
    office.settle().sign_in("cashier", "Staff").press("New member of staff")
    assert "a manager" in office.fill(PIN | {"Name": "Pau"}).sign("cashier").error

    office.sign("cashier", "dealer")

    assert authenticate(casino.service, "7", "24680").name == "Pau"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_preset_passes_through_the_form_unchanged(casino, office, game):
    office.sign_in("manager", "Tables")
    for number, preset in enumerate(presets(game)):
        form = {"Table's name": f"T{number}", "Game": name_of("game", game), "Preset": preset.name}
        office.press("New table").fill(form)
        assert "house-rule" not in office.text()
        office.submit()

        table, known = casino.ask(queries.tables)[number], game_named(game).rules
        assert read_rules(known, table.rules) == read_rules(known, preset.rules)
        assert table.float_level == preset.float_level
        assert (preset.settings or {}).items() <= table.settings.items()


def test_a_tables_limits_change_and_it_retires_only_when_closed(casino, office):
    table = casino.open_table()
    office.sign_in("manager", "Tables").choose("Tables", "RD1").press("Edit")
    assert office.fill({"Minimum bet": "1.000"}).submit().error.startswith("Minimum bet: ")
    office.fill({"Minimum bet": "10", "Maximum bet": "", "Packs in the shoe": "8"}).submit()
    assert casino.state(table).table.rules == "chip=0.50 min=10 decks=8"
    assert office.rows("Tables")[0][2] == "From 10"

    assert "Close RD1" in office.press("Retire").submit().error
    casino.close_table(table)

    assert office.submit().rows("Tables")[0][-1] == "Retired"
    assert office.press("Sign out").view.tiles == {}


def test_a_table_left_unnamed_takes_its_games_initials_and_a_free_number(casino, office):
    casino.add_table("rd1")
    office.sign_in("manager", "Tables").press("New table").submit()
    office.press("New table").fill({"Game": "Set i mig"}).submit()
    assert [row[0] for row in office.rows("Tables")] == ["rd1", "RD2", "SM1"]
    assert office.press("Edit").sheet.accessibleName() == "SM1"


def test_an_open_form_never_undoes_what_another_console_changed(casino, office):
    table = casino.open_table()
    office.sign_in("manager", "Tables").press("Edit")
    casino.do(ChangeTable(table, TableSetup("RD1", "min=10 max=500", 4_000_00), False), "manager")
    assert "Someone else changed this first" in office.settle().submit().error

    office.press("Cancel", "Staff").choose("Staff", "Dani").press("Edit")
    casino.do(
        ChangeStaff(casino.ids["dealer2"], "Dani", (Role.CASHIER,), None, None, True), "manager"
    )
    assert "Someone else changed this first" in office.settle().submit().error


def test_no_secret_is_hashed_on_the_windows_thread(office, monkeypatch):
    threads, scrypt = [], hashlib.scrypt

    def watched(*arguments, **options):
        threads.append(threading.current_thread())
        return scrypt(*arguments, **options)

    monkeypatch.setattr(hashlib, "scrypt", watched)
    office.sign_in("manager", "Staff").press("New member of staff").fill(PIN | {"Name": "Pau"})
    office.submit().press("Set the PIN").fill(PIN).submit()
    office.press("Settings").tab("Security").press("New recovery code").submit()

    assert len(threads) == 3
    assert threading.main_thread() not in threads
