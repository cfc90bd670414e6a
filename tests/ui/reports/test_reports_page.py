import threading
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer_console.floor.tables.payments import BuyIn
from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.source import ReportOptions
from dealer_console.ui.reports.papers import open_dispute_sheet
from tests.floor.people.test_independence import give_every_role
from tests.reports.papers import pages


@pytest.fixture
def page(table, office):
    return office.sign_in("manager", "Reports").view.page


def shown(viewer):
    return pages(viewer.pages.printout.pdf)


def press(office, widget, *keys):
    for key in keys:
        QTest.keyClick(widget, key)
        office.settle()


def test_it_opens_on_yesterdays_morning_pack(office, page):
    assert page.viewer.pages.printout.name == "morning-pack-2026-10-24"
    assert f"Page 1 of {len(shown(page.viewer))}" in office.text()
    view = page.viewer.pages.viewport().grab().toImage()
    assert view.pixelColor(view.width() // 2, 30).name() == "#ffffff"


def test_each_report_is_one_press_away(office, page):
    for kind in REPORTS.values():
        office.press(kind.title)
        assert page.viewer.pages.printout.title == kind.title


def test_another_day_period_and_paper(office, page):
    office.press("Shift report", "Day after")
    assert not page.viewer.print_button.isEnabled()
    office.until(lambda: not page.viewer.busy)
    assert "INTERIM" in shown(page.viewer)[0]

    office.fill({"Period": "Night", "Paper": "Letter"})

    assert "No table was opened." in shown(page.viewer)[0]
    assert page.viewer.pages.printout.size == (612, 792)


def test_one_end_of_a_range_pushes_the_other(office, page):
    office.press("Trend")
    page.until.choose(date(2026, 9, 1))
    office.until(lambda: not page.viewer.busy)
    assert page.viewer.pages.printout.name == "trend-2026-09-01"

    page.since.choose(date(2001, 1, 1))
    office.until(lambda: not page.viewer.busy)
    assert "at most 3,660 days" in page.viewer.notice.message


def test_a_figure_opens_by_keys_and_escape_goes_back(office, page):
    view = page.viewer.pages

    press(office, view, Qt.Key.Key_Right, Qt.Key.Key_Return)
    assert "RD1 · Red Dog" in shown(page.viewer)[0]
    press(office, view, Qt.Key.Key_Right, Qt.Key.Key_Return)
    assert view.printout.title == "Hands"

    press(office, view, Qt.Key.Key_Escape, Qt.Key.Key_Escape)
    assert view.printout.title == "Morning pack"
    assert not office.all("Back")


def test_a_figure_opens_by_touch(office, page):
    view = page.viewer.pages
    place = view.place_of(0, view.printout.spots[0][0]).center().toPoint()

    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)

    office.settle()
    assert "The float through the shift" in shown(page.viewer)[0]
    office.press("Back")
    assert view.printout.title == "Morning pack"


def test_the_window_works_while_a_report_is_made(office, page):
    release = threading.Event()

    def slow(source):
        for step in source.each(range(10)):
            if step == 5:
                release.wait(30)
        return REPORTS["day"].gather(source, ReportOptions()).document()

    page.viewer.show_report(slow)
    office.until(lambda: page.viewer.progress.value() == 25)
    assert page.viewer.progress.isVisible()
    page.buttons["dealers"].click()
    release.set()

    office.settle()
    assert page.viewer.pages.printout.title == "Dealers"
    assert not page.viewer.progress.isVisible()
    assert not page.viewer.notice.message


def test_saving(office, page, tmp_path):
    office.press("Save as PDF…").pick_file(tmp_path / "pack")
    assert (tmp_path / "pack.pdf").read_bytes() == page.viewer.pages.printout.pdf
    assert office.window.focusWidget() is page.viewer.pages

    page.viewer.save_to(tmp_path / "gone" / "pack.pdf")

    office.settle()
    assert "folder" in page.viewer.notice.message
    assert not (tmp_path / "gone").exists()


def test_a_dispute_sheet_lies_over_the_screen_until_escape(casino, office, table):
    dispute = casino.dispute(table, 1)
    office.sign_in("manager", "Staff")

    open_dispute_sheet(office.session, office.window, table, dispute)

    sheet = office.settle().sheet
    assert "Dispute RD1-1" in shown(sheet.viewer)[0]
    press(office, sheet.viewer.pages, Qt.Key.Key_Escape)
    assert office.sheet is None


def test_no_report_tells_a_supervisor_who_deals_of_their_float(casino, office):
    give_every_role(casino, "dealer")
    casino.do(BuyIn(casino.open_table(), "1", 2_263_00))
    casino.service.sweep()
    telling = ("1,737.00", "under 50%", "Not acknowledged 1", "whoever deals the shift")

    def told(who, names):
        page = office.settle().sign_in(who, "Reports").view.page
        page.day.choose(office.session.today)
        read = ""
        for name in names:
            page.choose(name)
            office.settle()
            read += " ".join(shown(page.viewer))
        return [words for words in telling if words in read]

    assert told("inspector", ["pack"]) == list(telling[:-1])
    assert told("dealer", REPORTS) == ["whoever deals the shift"]
