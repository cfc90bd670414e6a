from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.people.staff_records import Role
from dealer_console.ui.shell.pages import PAGES
from tests.back_office import hire


def test_an_auditor_opens_every_page_and_signs_a_day_off(casino, office):
    hire(casino, "auditor", Role.AUDITOR)
    table = casino.open_table()
    casino.close_table(table)
    casino.wait(hours=14)
    office.settle().sign_in("auditor", "Data")
    assert office.all("Verify")
    assert not office.all("Rebuild") + office.all("Import staff") + office.all("Save a copy")
    assert list(office.view.items) == [page for page in PAGES if not page.practice_only]

    office.press("Audit")
    assert office.rows("Gaming days")[0][2] == "Not ready: the boxes of RD1 are not counted"
    assert not office.find("Sign off").isEnabled()
    counted = CountBoxes(table, casino.shift(table).id, 0, 0, 0)
    casino.do(counted, "manager", "inspector")
    office.settle().press("Sign off").submit()
    casino.do(counted, "manager", "inspector")

    assert office.settle().rows("Gaming days") == [
        ["24 Oct 2026", "0.00", "Signed off · Auditor · 25 Oct 2026 11:00", "1"]
    ]
    assert "To sign: a member of staff" in office.press("Players", "New player").text()
