"""A form that asks for one name."""

from PySide6.QtWidgets import QWidget

from dealer_console.text.say import tr, trc
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.sheet import Sheet


def word_sheet(screen: QWidget, title: str) -> tuple[Sheet, TextField]:
    sheet = Sheet(title, trc("verb", "Enter"), keypad=False, letters=True)
    word = sheet.field(TextField(tr("Name"), limit=40))
    sheet.open_over(screen)
    return sheet, word
