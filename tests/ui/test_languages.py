import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from dealer_console.floor.people.staff import ChooseLanguage
from dealer_console.text.language import LANGUAGES
from dealer_console.ui.widgets import lettering
from tests.screenshots import Tour


def clipped(window):
    """The words that Qt's own widgets have no room for."""
    for widget in [*window.findChildren(QLabel), *window.findChildren(QAbstractButton)]:
        if not (widget.isVisible() and widget.text()):
            continue
        if widget.hasHeightForWidth():
            if widget.heightForWidth(widget.width()) > widget.height():
                yield widget.text()
        elif widget.sizeHint().width() > widget.width():
            yield widget.text()
    for area in window.findChildren(QScrollArea):
        if area.isVisible() and area.widget().width() > area.viewport().width():
            yield f"a scrolled {type(area.widget()).__name__}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_1280_by_800_with_no_word_cut_short(qapp, floor, monkeypatch, language):
    found, fitted = [], lettering._fitted

    def watched(text, *place):
        size, shown = fitted(text, *place)
        if shown != text:
            found.append(text)
        return size, shown

    monkeypatch.setattr(lettering, "_fitted", watched)
    tour, problems = Tour(floor, language), {}
    try:
        for name, window in tour.scenes():
            assert window.grab().size().toTuple() == (1280, 800), name
            if cut := [*found, *clipped(window)]:
                problems[name] = cut
            found.clear()
    finally:
        tour.close()
    assert problems == {}


def test_qts_own_dialogs_speak_the_language_of_whoever_is_signed_in(casino, start_console):
    casino.do(ChooseLanguage("ru"), "manager")
    console = start_console(casino).sign_in("manager")
    assert QCoreApplication.translate("QFileDialog", "&Save") == "&Сохранить"
    console.sign_in("pit_boss")
    assert QCoreApplication.translate("QFileDialog", "&Save") == "&Save"


def test_qts_own_dialogs_speak_the_language_of_a_tables_dealer(casino, start_console):
    casino.do(ChooseLanguage("ru"))
    casino.open_table()
    console = start_console(casino, table="RD1")
    console.window.activateWindow()
    console.until(console.window.isActiveWindow).keys("m")
    assert QCoreApplication.translate("QFileDialog", "&Save") == "&Сохранить"
