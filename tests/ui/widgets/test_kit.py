import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.text.language import set_language
from dealer_console.ui.widgets.basic import Button, Label, column
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.contrast import contrast
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import Tick
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import TOUCH, apply_theme, colours
from tests.ui.keyboard import key_event, send_keys
from tests.ui.tables import CHIPS


@pytest.fixture
def window(qtbot):
    apply_theme()
    window = QWidget()
    window.setLayout(column(Button("Underneath")))
    window.resize(1280, 800)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    return window


def test_names_stay_as_they_are_written(window):
    assert Label("<b>R&D").textFormat() == Qt.TextFormat.PlainText
    button = Button("<b>R&D")
    assert button.shortcut().isEmpty()
    assert button.accessibleName() == "<b>R&D"


@pytest.mark.parametrize("layout", ["us", "ru"])
@pytest.mark.parametrize("key", [*"qjkabx190.?+", "f3", "enter", "backspace"])
def test_keys_have_the_same_names_in_latin_and_cyrillic(key, layout):
    assert key_name(key_event(key, layout)) == key


@pytest.mark.parametrize("layout", ["keypad", "keypad-unlocked"])
@pytest.mark.parametrize("key", [*"0123456789./*-+", "enter"])
def test_the_keypad_works_with_or_without_num_lock(key, layout):
    assert key_name(key_event(key, layout)) == key


def test_a_shortcut_is_no_card_and_an_event_without_a_position_goes_by_its_letter():
    press, held = QEvent.Type.KeyPress, Qt.KeyboardModifier
    assert key_name(QKeyEvent(press, Qt.Key.Key_Q, held.ControlModifier, "q")) == ""
    assert key_name(QKeyEvent(press, ord("Й"), held.NoModifier, "й")) == "q"


@pytest.mark.parametrize(
    ("key", "virtual", "text", "name"),
    [("K", "K", "k", "k"), ("5", "5", "5", "5"), ("Л", "K", "л", "k"), ("É", "2", "é", "2")],
)
def test_an_on_screen_keyboard_has_virtual_keys_and_no_scan_codes(key, virtual, text, name):
    held = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord(key), held, 0, ord(virtual), 0, text)
    assert key_name(event) == name


def test_an_amount_is_typed_the_local_way(window):
    set_language("ru")
    field = AmountField("Amount", 12_50)
    assert (field.text(), field.amount()) == ("12,50", 12_50)
    field.setText("1,000")
    with pytest.raises(Refusal, match="amount-ambiguous"):
        field.amount()


@pytest.mark.parametrize(("language", "typed"), [("en", "1,000.50"), ("es", "1.000,50")])
def test_a_typed_amount_keeps_its_commas_and_points(window, language, typed):
    set_language(language)
    field = AmountField("Amount")
    QTest.keyClicks(field, typed)
    assert (field.text(), field.amount()) == (typed, 1_000_50)


def counting(window):
    sheet, editor, got = Sheet("Count", "Sign"), ChipsEditor(CHIPS), []
    sheet.add(editor)
    sheet.on_submit = lambda: (got.append(editor.counts()), sheet.wait())
    sheet.open_over(window)
    return sheet, editor, got


def test_a_sheet_is_filled_in_on_the_keypad_and_submits_once(window):
    sheet, editor, got = counting(window)
    send_keys(window, "2 0 enter 7 - 6 enter enter enter 3 enter enter /", "keypad-unlocked")
    assert got == [{100_00: 20, 25_00: 6, 50: 3}]
    assert editor.total() == 2151_50
    assert not sheet.dismissed
    sheet.refuse("No.")
    send_keys(window, "/", "keypad")
    assert sheet.dismissed


def test_a_sheet_is_filled_in_by_touch(window, qtbot):
    sheet, _, got = counting(window)
    buttons = {button.accessibleName(): button for button in sheet.findChildren(Button)}
    for name in ["4", "5", "Rub out", "Enter", "8", "Sign"]:
        assert min(buttons[name].width(), buttons[name].height()) >= TOUCH
        qtbot.mouseClick(buttons[name], Qt.MouseButton.LeftButton)
    assert got == [{100_00: 4, 25_00: 8}]


def test_a_refusal_lands_on_the_error_line_and_the_focus_stays_in_the_sheet(window):
    sheet = Sheet("Tip", "Post")
    sheet.on_submit = sheet.field(AmountField("Amount")).amount
    sheet.open_over(window)
    send_keys(window, "enter")
    assert sheet.error.message == "Enter an amount."
    for _ in range(5):
        send_keys(window, "tab")
        assert sheet.isAncestorOf(window.focusWidget())


def test_a_table_keeps_its_chosen_record_and_aligns_amounts(window):
    columns = [
        DataColumn("Name", lambda row: row[0]),
        DataColumn("Win", lambda row: row[1], right=True),
    ]
    table, opened = DataTable("Wins", columns, "Nothing yet."), []
    table.opened.connect(opened.append)
    table.show_rows([["a", "1"], ["b", "2"]])
    table.selectRow(1)
    table.show_rows([["b", "3"], ["c", "4"]], key=lambda row: row[0])
    send_keys(table, "enter")
    assert opened == [["b", "3"]]
    alignment = table.model().index(0, 1).data(Qt.ItemDataRole.TextAlignmentRole)
    assert Qt.AlignmentFlag(alignment) & Qt.AlignmentFlag.AlignRight


def test_a_narrow_table_scrolls_rather_than_lose_its_wide_column(qtbot):
    table = DataTable("Days", [DataColumn("Day", str), DataColumn("A long heading " * 4, str)], "")
    qtbot.addWidget(table)
    table.show_rows(["24 Oct 2026"])
    table.resize(1000, 200)
    table.show()
    assert table.columnWidth(0) + table.columnWidth(1) == table.viewport().width()
    table.resize(300, 200)
    assert table.columnWidth(0) >= table.fontMetrics().horizontalAdvance("24 Oct 2026")


def test_a_sheet_that_follows_another_keeps_the_focus(window):
    first, second = counting(window)[0], Sheet("Tip", "Post")
    amount = second.field(AmountField("Amount"))
    first.dismiss()
    second.open_over(window)

    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    assert amount.hasFocus()


def test_a_ticked_box_has_a_mark_and_not_only_a_colour(window):
    picture = Tick("All days", ticked=True).grab().toImage()
    inside = [picture.pixelColor(x, 24 + y).name() for x in range(6, 18) for y in range(-6, 6)]
    assert max(contrast(colours().accent, shade) for shade in inside) >= 4.5


def test_a_table_that_was_never_given_rows_fits_its_headings(window):
    table = DataTable(
        "Alerts", [DataColumn("Alert", str), DataColumn("A long heading " * 2, str)], ""
    )
    window.layout().addWidget(table)
    table.show()
    assert table.columnWidth(1) >= table.horizontalHeader().sectionSizeHint(1)


def test_the_rows_of_a_tall_table_grow_with_their_words(window):
    table = DataTable("Timeline", [DataColumn("Entry", str)], "", tall=True)
    window.layout().addWidget(table)
    table.show()
    table.show_rows(["Settled", "Seat 6 calls; " * 60])
    assert table.rowHeight(0) == TOUCH
    assert table.rowHeight(1) > 4 * table.fontMetrics().height()
