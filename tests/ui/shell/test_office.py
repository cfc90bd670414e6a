from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit

from dealer_console.cli import main
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.paths import user_folder
from dealer_console.service.pins import authenticate
from dealer_console.service.preferences import load_preferences
from dealer_console.text.language import language
from dealer_console.ui.shell.home import Home
from dealer_console.ui.shell.identity import claim_console
from dealer_console.ui.shell.office import Office
from dealer_console.ui.shell.pages import PAGES
from dealer_console.ui.widgets.theme import theme_name


def titles(console):
    return [page.title for page in console.view.items]


def change_cashier(casino, roles=(Role.CASHIER,), active=True):
    casino.do(ChangeStaff(casino.ids["cashier"], "<b>R&D", roles, None, None, active), "manager")


def test_signing_in_takes_the_right_pin(office):
    assert "Nobody has that staff number" in office.keys("99\n1\n").text()
    assert "Wrong PIN" in office.keys("4\n1234\n").text()
    assert office.session.user is None

    office.keys("4444\n")
    assert titles(office) == ["Cage", "Count room", "Players"]

    office.press("Sign out")
    assert isinstance(office.view, Home)
    assert office.session.user is None


def test_each_role_has_its_own_pages_and_a_small_venue_shares_more(casino, office):
    assert titles(office.sign_in("dealer")) == ["Count room"]
    assert "Staff" not in titles(office.sign_in("pit_boss", "Players"))
    assert "Training" not in titles(office.sign_in("manager", "Players"))

    office.sign_in("dealer")
    casino.change_settings(small_venue=True)

    assert {"Cage", "Staff"} < set(titles(office.settle()))
    assert "Data" not in titles(office)


def test_every_page_opens_fits_the_screen_and_names_its_controls(casino, office):
    casino.request_slip(casino.open_table(), "fill", {25_00: 20})
    office.sign_in("manager")
    assert office.view.items[next(p for p in PAGES if p.title == "Cage")].waiting == 1
    for title in titles(office):
        office.press(title)
        assert office.window.size().toTuple() == (1280, 800), title
        for kind in (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView):
            stops = [w for w in office.all(None, kind) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
            assert all(w.accessibleName() or w.parent().accessibleName() for w in stops), title


def test_rights_follow_the_journal_and_a_deactivated_user_is_signed_out(casino, office):
    office.sign_in("cashier")
    change_cashier(casino, roles=(Role.DEALER,))
    assert titles(office.settle()) == ["Count room"]

    change_cashier(casino, active=False)

    assert isinstance(office.settle().view, Home)
    assert office.window.toast.message == "<b>R&D is no longer on the staff."


def test_an_idle_office_locks_and_takes_its_open_form_with_it(office):
    watch = office.sign_in("cashier").press("Count the opener").view.idle_watch
    assert watch.timer.interval() == 5 * 60_000
    watch.timer.stop()
    QTest.keyClick(office.window.windowHandle(), "1")
    assert watch.timer.isActive(), "a key starts the wait again"

    watch.wait(timedelta(milliseconds=1))
    office.until(lambda: isinstance(office.view, Home))

    assert office.sheet is None
    assert office.session.user is None


def test_a_persons_language_lasts_while_they_are_signed_in(office):
    first = office.sign_in("cashier", "Players").view

    office.press("<b>R&D").fill({"Language": "Русский"})

    assert language() == "ru"
    assert isinstance(office.view, Office)
    assert office.view is not first
    assert type(office.view.page).__name__ == "PlayersPage"
    office.shell.show_home()
    assert language() == "en"
    office.sign_in("cashier")
    assert language() == "ru"


def test_the_theme_is_kept(office):
    office.press("Light or dark")
    assert theme_name() == load_preferences().theme == "light"
    office.press("Light or dark")
    assert theme_name() == load_preferences().theme == "dark"


def test_changing_ones_own_pin_takes_the_present_one(casino, office):
    new = {"New PIN": "97531", "New PIN again": "97531"}
    office.sign_in("dealer").press("Ольга", "Change PIN")
    assert office.fill(new | {"Present PIN": "0000"}).submit().error == "Wrong PIN."

    office.fill({"Present PIN": "2222"}).submit()

    assert office.sheet is None
    assert authenticate(casino.service, "2", "97531").name == "Ольга"


def test_a_manager_gets_back_in_with_the_recovery_code(casino, office):
    form = {"Staff number": "1", "New PIN": "8642", "New PIN again": "8642"}
    office.press("Lost PIN").fill(form | {"Recovery code": "0000"}).submit()
    assert office.error == "Wrong recovery code."

    office.fill({"Recovery code": casino.recovery_code}).submit()

    assert office.sheet.code.text() != casino.recovery_code
    assert authenticate(casino.service, "1", "8642").name == "Marta"


def test_trouble_and_crashes_are_told_calmly_and_the_screen_stays(office):
    view = office.sign_in("cashier").view
    office.session.trouble.emit(Refusal("store-full", place="here"))
    assert office.window.toast.message == "Not stored: the disk of here is full."

    office.shell.crashed(ValueError("PIN 4444"))

    assert "Everything already accepted is safe" in office.window.toast.message
    log = (user_folder("log") / "dealer-console.log").read_text()
    assert "ValueError" in log
    assert "4444" not in log
    assert office.view is view


def test_an_unknown_table_is_named_at_the_home_screen(casino, start_console):
    console = start_console(casino, table="RD9")

    assert isinstance(console.view, Home)
    assert console.window.toast.message == "There is no table called RD9."


def test_consoles_on_one_computer_have_their_own_lasting_names(qapp):
    with claim_console() as first, claim_console() as second:
        assert first != second
    with claim_console() as again:
        assert again == first


@pytest.mark.qt_log_ignore("Got unexpected locking error", extend=True)  # On Windows.
def test_a_console_that_cannot_be_named_says_why(qapp):
    user_folder("data").write_text("a file in the folder's place")

    with pytest.raises(Refusal, match="consoles-unnamed"), claim_console():
        pass


def test_a_kiosk_fills_the_screen_and_offers_only_its_own_table(casino, start_console):
    own = casino.add_table("RD1")
    casino.add_table("RD2")
    console = start_console(casino, table="rd1", kiosk=True)
    assert console.window.isFullScreen()
    assert type(console.view).__name__ == "DealerScreen"
    console.shell.show_home()
    assert list(console.settle().view.tiles) == [own]
    assert not console.all("Practice floor")


def test_tab_leads_from_every_page_to_the_side_bar(office):
    office.sign_in("manager")
    for title in titles(office):
        office.press(title)
        for _ in range(40):
            QTest.keyClick(office.window.focusWidget(), Qt.Key.Key_Tab)
            if office.window.focusWidget() in office.view.items.values():
                break
        assert office.window.focusWidget().accessibleName() == "Floor", title


def test_every_page_of_a_practice_floors_manager_is_wholly_in_sight(start_console, tmp_path):
    main(["demo", "--db", db := str(tmp_path / "demo.db")])
    console = start_console(db=db)
    console.shell.show_office(next(iter(console.session.staff.values())), "Data")
    items = console.settle().view.items
    assert (console.window.height(), tuple(items)) == (800, PAGES)
    for page, item in items.items():
        assert item.visibleRegion().boundingRect() == item.rect(), page.title
        assert min(item.width(), item.height()) >= 48
