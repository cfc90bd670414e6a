"""First use of a PIN, and forms and lists that must stay where the finger left them."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.venue.records import USUAL_CHIPS
from dealer_console.service.pins import hash_pin, signer
from dealer_console.ui.manager.lists import ChipList
from dealer_console.ui.reports.preview import PreviewSheet
from dealer_console.ui.shell.window import Window
from dealer_console.ui.widgets.basic import Button, Scroller
from dealer_console.ui.widgets.table import DataTable
from tests.ui.driver import Driver

NEW = {"New PIN": "8642", "New PIN again": "8642"}


def test_a_pin_that_a_manager_chose_is_changed_when_its_owner_signs_in(casino, office):
    casino.do(SetPin(casino.ids["cashier"], hash_pin("7777")), "manager")
    office.settle().keys("4\n7777\n")
    assert (office.session.user, "PIN of their own" in office.text()) == (None, True)
    assert not office.all("Present PIN")
    office.keys("8642\n8642\n")
    assert office.session.user.id == casino.ids["cashier"]


def test_and_when_they_first_sign_for_something(casino, office):
    casino.do(SetPin(casino.ids["inspector"], hash_pin("5555")), "manager")
    office.sign_in("cashier").press("Count the opener").fill({"Cash": "10"}).sign("inspector")
    assert [pin.text() for pin in office.press("Cancel").all("PIN")] == [""]
    office.sign("inspector").fill(NEW).submit()
    assert office.all("Sell chips")
    assert signer(casino.service, "5", "8642").name == "Ivo"


def test_and_when_a_supervisor_first_looks_at_a_float(casino, qapp):
    casino.do(SetPin(casino.ids["inspector"], hash_pin("5555")), "manager")
    with Driver(casino, casino.open_table()) as dealer:
        dealer.press("m 24").sign("inspector").press("8642 enter 8642 enter")
        assert dealer.screen.link.shows_float


def test_a_busy_sign_stands_while_a_pin_is_checked(office):
    office.keys("4\n0000").find("Sign in", Button).click()
    assert "Working…" in office.text()
    assert "Working…" not in office.settle().text()
    office.sign_in("cashier").press("Count the opener")
    office.fill({"Cash": "10", "Staff number": "5", "PIN": "0000"}).sheet.submit_button.click()
    assert "Working…" in office.text()
    assert "Working…" not in office.settle().text() and office.error == "Wrong PIN."


def test_and_while_hands_are_searched(office):
    office.sign_in("inspector", "Hands").find("Search", Button).click()
    assert "Working…" in office.text()
    assert "Working…" not in office.settle().text()


def test_a_paper_fits_its_window_without_a_second_scroll_bar(casino, qapp):
    with Driver(casino, casino.open_table()) as dealer:
        sheet = dealer.press("m 46").screen.findChild(PreviewSheet)
        assert sheet.findChild(Scroller).verticalScrollBar().maximum() == 0


def test_a_notice_does_not_move_the_list(casino, office):
    casino.do(OpenCage(0, {}), "cashier", "pit_boss")
    for page, name in (("Staff", "Staff"), ("Cage", "Slips"), ("Count room", "Boxes")):
        rows = office.sign_in("manager", page).find(name, DataTable)
        before = rows.mapTo(office.window, QPoint())
        office.view.page.notice.say("Saved.", "good")
        assert office.settle().find(name, DataTable).mapTo(office.window, QPoint()) == before


def test_each_new_chip_has_a_colour_of_its_own(qapp):
    chips = ChipList(USUAL_CHIPS)
    add = next(one for one in chips.findChildren(Button) if one.accessibleName() == "Add a chip")
    for _ in range(5):
        add.click()
    for field in chips.findChildren(QLineEdit):
        field.setText("7")
    assert len({chip.colour for chip in chips.values()}) == len(USUAL_CHIPS) + 5


def test_the_sale_form_says_what_tickets_are(casino, office):
    casino.do(OpenCage(0, {}), "cashier", "pit_boss")
    assert "lottery tickets" in office.sign_in("cashier").press("Sell chips").keys("\n").text()


def test_an_opened_alert_keeps_what_is_typed(casino, office):
    casino.count(casino.open_table(), 3_000_00)
    office.sign_in("inspector", "Alerts").keys("\nSeen ")
    QTest.mouseClick(office.sheet, Qt.MouseButton.LeftButton, pos=QPoint(3, 3))
    office.keys("on camera").press("Explain the variance", "Close").keys("\n")
    assert office.find("Note", QLineEdit).text() == "Seen on camera"


def test_the_window_fits_a_small_screen_with_its_title_bar(qapp):
    window = Window()
    window.fit_screen()
    assert window.isMaximized()
    assert window.height() < window.screen().availableSize().height() <= 800


def test_every_screen_fits_under_a_title_bar_and_a_panel(casino, office):
    table = casino.open_table()
    office.sign_in("manager")
    heights = {}
    for page in office.view.items:
        office.view.open_page(page)
        heights[page.title] = office.settle().window.minimumSizeHint().height()
    with Driver(casino, table) as dealer:
        heights["dealer"] = dealer.screen.minimumSizeHint().height()
    assert {name: height for name, height in heights.items() if height > 690} == {}
