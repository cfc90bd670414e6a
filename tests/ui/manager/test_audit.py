import pytest

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.people.staff_records import Role
from dealer_console.ui.shell.pages import PAGES
from dealer_console.ui.widgets.basic import Button
from tests.back_office import PIN, hire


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


@pytest.mark.parametrize(
    ("page", "acts"),
    [
        ("Cage", {"Sell chips", "Cash out", "Vault", "Count the closer"}),
        ("Count room", {"Count the boxes", "Recount", "Give the reason"}),
        ("Players", {"New player", "Edit", "Merge", "Bar", "Self-exclude", "Erase"}),
        ("Staff", {"New member of staff", "Edit", "Set the PIN"}),
        ("Settings", {"Save", "Undo changes"}),
    ],
)
def test_an_auditor_is_not_offered_what_changes_the_books(casino, office, page, acts):
    hire(casino, "auditor", Role.AUDITOR)
    casino.do(OpenCage(10_000_00, {100_00: 200}), "cashier", "pit_boss")
    casino.add_player()

    def offered(who):
        buttons = office.settle().sign_in(who, page).all(None, Button)
        return acts & {button.accessibleName() for button in buttons}

    assert (offered("manager"), offered("auditor")) == (acts, set())


@pytest.mark.parametrize(
    ("role", "page"), [(Role.AUDITOR, "Audit"), (Role.COUNT_TEAM, "Count room")]
)
def test_signing_in_opens_the_page_of_ones_own_work(casino, office, role, page):
    number = hire(casino, "newcomer", role)
    office.settle().shell.show_home()
    office.settle().find("Staff number").setFocus()
    office.keys(f"{number}\n{PIN}\n")
    assert [one.title for one, item in office.view.items.items() if item.isChecked()] == [page]
