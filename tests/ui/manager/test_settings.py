from dataclasses import fields
from datetime import time

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.venue.payloads import Chip, Period, Thresholds
from dealer_console.service import queries
from dealer_console.service.pins import recover
from dealer_console.service.preferences import load_preferences
from dealer_console.text.sentences.settings import GROUPS
from tests.casino import Casino


@pytest.fixture
def settings(office):
    return office.sign_in("manager", "Settings")


def test_every_threshold_has_a_field():
    assert {name for group in GROUPS.values() for name in group} == {
        one.name for one in fields(Thresholds)
    }


def test_an_untouched_form_changes_nothing(settings):
    assert "Nothing has changed" in settings.press("Save").text()


def test_settings_are_saved_and_journaled_with_who_made_them(casino, settings):
    before = casino.ask(queries.venue)
    settings.fill({"Paper": "Letter", "The gaming day starts at": "7"}).press("Add a period")
    settings.fill({"Period": "Dawn", "Starts at": "0430"})
    settings.tab("Chips").press("Add a chip").fill({"Chip value": "1000"}).press("Colour")
    dialog = settings.window.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#ffcc00"))
    dialog.accept()
    british = {"Logged from": "1500", "Reporting amount": "2000"}
    settings.tab("Thresholds").fill(british | {"Reportable when": "The amount or more"})
    settings.tab("Security").press("Small venue")
    settings.fill({"Sign out when idle for, minutes": "2", "Daily backups kept": "30"})

    settings.press("Save").submit()

    assert "Saved." in settings.text()
    assert casino.ask(queries.venue) == before.but(
        paper="Letter",
        day_starts=time(7),
        periods=(*before.periods, Period("Dawn", time(4, 30))),
        chips=(*before.chips, Chip(1_000_00, "#ffcc00")),
        thresholds=Thresholds(
            cash_logged=1_500_00, cash_reportable=2_000_00, reportable_inclusive=True
        ),
        small_venue=True,
        idle_lock_minutes=2,
        backups_kept=30,
    )
    assert casino.find(Incident)[-1].signers == (casino.ids["manager"],)
    assert settings.view.idle_watch.timer.interval() == 120_000


def test_a_bad_field_is_named_and_brought_to_the_front(settings):
    settings.fill({"The gaming day starts at": "25:00"}).tab("Chips").press("Save")

    assert "The gaming day starts at: Write a time like 06:00." in settings.text()
    assert settings.window.focusWidget() is settings.find("The gaming day starts at")
    assert settings.press("Undo changes").find("The gaming day starts at").text() == "06:00"


def test_a_change_from_another_console_is_never_undone_unseen(casino, settings):
    settings.fill({"Paper": "Letter"}).press("Save")
    casino.change_settings(backups_kept=99)

    assert "Someone else changed this first" in settings.settle().submit().error
    assert casino.ask(queries.venue).backups_kept == 99


def test_a_new_recovery_code_works(casino, settings):
    settings.tab("Security").press("New recovery code").submit()

    assert recover(casino.service, "1", settings.sheet.code.text(), "1234")


def test_this_computers_database_is_kept_and_shown_without_its_password(
    postgres, settings, tmp_path
):
    url = postgres.new_database().replace("postgres@", "postgres:sesame@")
    settings.tab("This computer").press("Another folder").pick_file(tmp_path)
    assert load_preferences().backup_folder == str(tmp_path)

    settings.press("Another database").fill({"File": url}).submit()
    assert "There is no venue in" in settings.error
    assert "sesame" not in settings.error
    assert load_preferences().db is None

    Casino(url).service.close()
    settings.submit()

    assert load_preferences().db == url
    assert "From its next start" in settings.text()
    assert "sesame" not in settings.text()
