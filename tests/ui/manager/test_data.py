import threading
from datetime import date

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QProcess

from dealer_console.cli import main
from dealer_console.floor.people.staff_records import Role
from dealer_console.service import queries, upkeep
from dealer_console.ui.manager.data import DataPage
from dealer_console.ui.shell import auto_backup
from dealer_console.ui.shell.auto_backup import AutoBackup
from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.day_picker import DayPicker
from tests.files.sheets import read_csv


@pytest.fixture
def data(casino, office):
    casino.play(casino.open_table(), "bet 1 10; deal 4; deal J; deal 9")
    return office.sign_in("manager", "Data")


@pytest.fixture
def listed(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "list.csv").write_text(text, encoding)
        return tmp_path / "list.csv"

    return write


def job(console):
    return console.find(None, DataPage).job


def notice(console):
    return job(console).notice.message


def test_exports_go_where_they_are_sent(data, tmp_path):
    data.press("Export").pick_file(tmp_path / "shifts")
    assert notice(data) == f"Exported to {tmp_path / 'shifts.xlsx'}. Rows: 1."
    assert load_workbook(tmp_path / "shifts.xlsx").active["C2"].value == "RD1"
    data.fill({"What to export": "Hands"}).press("Export").pick_file(tmp_path / "hands")
    assert (tmp_path / "hands.txt").read_text().startswith("game red-dog")


def test_an_export_keeps_to_the_chosen_days(data, tmp_path):
    data.fill({"What to export": "Ledger", "Format": "CSV"}).press("All days")
    data.press("Export").pick_file(tmp_path / "a.csv")
    assert read_csv(tmp_path / "a.csv")[-1]["purpose"] == "hand"
    data.find("To", DayPicker).choose(date(2026, 10, 23))
    data.press("Export").pick_file(tmp_path / "b.csv")
    assert notice(data).endswith("Rows: 0.")


def test_work_holds_the_panels_until_it_is_stopped(data):
    turn = threading.Event()
    data.session.in_background(data.window, turn.wait)
    job(data).run("Exporting", lambda progress: progress(0, 1), pytest.fail)
    assert not data.find("Import staff").isEnabled()
    data.find("Stop").click()
    turn.set()
    assert notice(data.settle()) == "Stopped before the end."
    assert data.find("Import staff").isEnabled()


def test_an_import_is_shown_and_then_signed(casino, data, listed):
    path = listed("name,role,phone\n<b>Laia,dealer,1\nDani,cashier,2")
    data.press("Import staff").pick_file(path)
    assert data.rows("Changes") == [
        ["3", "Changed", "Dani", "Roles: Dealer → Cashier"],
        ["2", "New", "<b>Laia", "Roles: Dealer"],
    ]
    assert "These columns are not imported: phone" in data.text()
    assert data.keys("\n").error == "Your PIN: This cannot be left empty."
    assert data.keys("9999\n").error == "Wrong PIN."
    assert len(casino.ask(queries.staff)) == 6
    assert data.keys("1111\n").sheet is None
    assert "New staff can sign in once" in notice(data)
    assert casino.ask(queries.staff)[casino.ids["dealer2"]].roles == (Role.CASHIER,)
    data.press("Import staff").pick_file(path).press("Close")
    assert notice(data).startswith("The file changes nothing. New: 0. Changed: 0. Unchanged: 2.")


def test_a_file_with_errors_cannot_be_imported(data, listed):
    data.press("Import players").pick_file(listed("Name;Card\nAnna;1\n;2"))
    assert data.rows("Errors") == [["3", "A (Name)", "Enter a name."]]
    assert data.sheet.submit_button.isHidden()
    data.press("Close", "Import players").pick_file(listed(""))
    assert notice(data).startswith("The file has no header.")


def test_any_column_is_matched_to_any_field_with_a_preview(casino, data, listed):
    data.press("Import players").pick_file(listed("7001;Brandt;Tom\n7002;Ferrer;Laia"))
    assert data.error.startswith("The file has no header.")
    data.fill({"B (Brandt)": "Family name", "C (Tom)": "Given name"})
    assert data.rows("Preview") == [["2", "Laia Ferrer", ""]]

    data.submit().press("Match columns").fill({"A (7001)": "Card number"})
    data.press("The headings are a person too")
    assert data.rows("Preview")[0] == ["1", "Tom Brandt", "Card number: 7001"]
    data.submit().keys("1111\n")

    people = casino.ask(queries.people).values()
    assert sorted(one.details[1:3] for one in people) == [
        ("Laia Ferrer", "7002"),
        ("Tom Brandt", "7001"),
    ]


def test_cancelling_match_columns_goes_back_to_the_import_as_it_was(casino, data, listed):
    data.press("Import players").pick_file(listed("Name;Card\nAnna Roca;7001"))
    changes = data.rows("Changes")
    data.press("Match columns").fill({"B (Card)": "Leave out"}).press("Cancel")
    assert data.rows("Changes") == changes
    data.keys("1111\n")
    [anna] = casino.ask(queries.people).values()
    assert anna.details[1:3] == ("Anna Roca", "7001")


def test_a_practice_floor_asks_for_no_pin(start_console, tmp_path, listed):
    main(["demo", "--db", db := str(tmp_path / "demo.db")])
    console = start_console(db=db)
    console.shell.show_office(next(iter(console.session.staff.values())), "Data")
    console.settle().fill({"Encoding": "Windows-1250"}).press("Import players")
    console.pick_file(listed("name\nŁukasz", "cp1250")).submit()
    assert console.session.service.query(queries.search_players, "Łukasz")


def test_verify_finds_a_changed_summary_and_rebuild_mends_it(casino, data):
    assert notice(data.press("Verify")).startswith("The journal is sound.")
    assert data.window.focusWidget() is data.find("Verify", Button)
    with casino.service.database.transaction(write=True) as connection:
        connection.exec_driver_sql("DELETE FROM summary WHERE kind = 'hand'")
    ((kind, finding),) = data.press("Verify").rows("Findings")
    assert kind == "Fault"
    assert "RD1" in finding
    data.press("Close", "Rebuild").submit()
    assert notice(data) == "The summaries have been rebuilt."
    assert notice(data.press("Verify")).endswith("Hands: 1.")
    data.fill({"Hash from a printed shift report": "ab" * 32}).press("Verify")
    assert len(data.rows("Findings")) == 1


def test_backups_are_written_and_verified(casino, data, tmp_path):
    data.press("Back up now")
    (written,) = upkeep.backup_folder().iterdir()
    assert notice(data) == f"Backed up to {written}, and verified."
    data.press("Save a copy").pick_file(tmp_path / "copy")
    assert main(["verify", "--db", str(tmp_path / "copy.db")]) == 0


def back_up_automatically(console):
    """What the session was told went wrong."""
    troubles, backup = [], AutoBackup(console.session)
    console.session.trouble.connect(troubles.append)
    for _ in range(2):
        backup.look()
        console.settle().until(lambda: backup.process.processId() == 0)
    backup.stop()
    return troubles


def test_the_automatic_backup_is_taken_once(office):
    assert back_up_automatically(office) == []
    (written,) = upkeep.backup_folder().iterdir()
    assert written.name.startswith("daily-")


def test_a_console_that_closes_lets_its_backup_end_by_itself(office, monkeypatch):
    monkeypatch.setattr(auto_backup, "_STOP_MILLISECONDS", 60_000)
    backup = AutoBackup(office.session)
    backup.look()
    office.until(backup.process.processId)
    backup.stop()
    assert backup.process.exitStatus() == QProcess.ExitStatus.NormalExit
    assert b"interrupted" in backup.process.readAllStandardError().data()
    assert not list(upkeep.backup_folder().glob("*"))


def test_an_automatic_backup_that_fails_is_told_once(office):
    upkeep.backup_folder().parent.mkdir(parents=True, exist_ok=True)
    upkeep.backup_folder().write_text("in the way")
    (trouble,) = back_up_automatically(office)
    assert trouble.code == "backup-automatic-failed"
    assert trouble.phrase.values["why"].startswith("Cannot write")
