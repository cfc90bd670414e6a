import pytest
from PySide6.QtPrintSupport import QPrinter

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import PrintSlip
from dealer_console.floor.core.records import CAGE
from dealer_console.ui.reports import print_sheet, viewer
from dealer_console.ui.reports.papers import open_slip
from tests.reports.papers import pages


@pytest.fixture
def report(table, office):
    return office.sign_in("manager", "Reports").view.page.viewer


@pytest.fixture
def tray(tmp_path, monkeypatch):
    """A printer named Cage, whose paper is this file."""
    path = tmp_path / "tray" / "printed.pdf"
    path.parent.mkdir()

    def to_file(_printout, _name):
        printer = QPrinter()
        printer.setOutputFileName(str(path))
        return printer

    monkeypatch.setattr(viewer, "printer_names", lambda: ["Cage"])
    monkeypatch.setattr(print_sheet, "printer_for", to_file)
    return path


@pytest.fixture
def slip(casino, office, table):
    """Opens a fill slip."""
    serial = casino.slip(table, "fill", {25_00: 40})
    office.sign_in("cashier")

    def look():
        open_slip(office.session, office.window, serial, office.session.actor())
        return office.settle().sheet.viewer

    return look


def prints(casino):
    return casino.get(Slip, CAGE, 1).prints


def test_the_pages_that_were_chosen_are_printed(office, report, tray):
    office.press("Print…").fill({"From page": "2", "To page": "999"}).submit()
    assert "Choose pages from 1 to" in office.error and not tray.exists()
    office.fill({"To page": "3"}).submit()
    assert len(pages(tray.read_bytes())) == 2
    assert report.notice.message == "Sent to the printer."


def test_a_printer_that_has_gone_is_told_and_the_idle_lock_closes_the_form(
    office, report, monkeypatch
):
    monkeypatch.setattr(viewer, "printer_names", lambda: ["Unplugged"])
    assert "did not take the pages" in office.press("Print…").submit().error
    assert not report.notice.message
    office.view.idle_watch.idle.emit()
    assert office.settle().sheet is None and office.session.user is None


def test_with_no_printer_it_says_so_and_a_slip_is_not_journaled(casino, slip, monkeypatch):
    monkeypatch.setattr(viewer, "printer_names", list)
    shown = slip()
    shown.choose_printer()
    assert "no printer" in shown.notice.message
    assert prints(casino) == 0


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_second_try_after_a_failure_is_the_same_printing(casino, office, slip, tray):
    tray.parent.rmdir()
    shown = slip()
    office.keys("\n\n")
    assert "did not take the pages" in shown.notice.message
    tray.parent.mkdir()
    assert office.keys("\n\n").sheet is None
    assert len(pages(tray.read_bytes())) == prints(casino) == 1


def test_a_slip_is_good_for_one_paper_and_the_next_is_a_reprint(
    casino, office, table, slip, tmp_path
):
    slip().save_to(tmp_path / "first")
    assert office.settle().sheet is None
    assert "REPRINT" not in pages((tmp_path / "first").read_bytes())[0]

    shown = slip()
    assert "REPRINT 1" in pages(shown.pages.printout.pdf)[0]
    casino.do(PrintSlip(table, 1), "cashier")  # At another console, meanwhile.
    shown.save_to(tmp_path / "third")
    office.settle()
    assert "REPRINT 2" in pages((tmp_path / "third").read_bytes())[0]
