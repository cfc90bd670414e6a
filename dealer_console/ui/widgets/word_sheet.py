"""A form that asks for one name."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from dealer_console.text.say import tr, trc
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.sheet import Sheet

T = TypeVar("T")


def word_sheet(
    screen: QWidget, title: str, read: Callable[[str], T], then: Callable[[T], object]
) -> Sheet:
    """Open a form that asks for one name.

    `read` may refuse the name. Otherwise the form closes, and `then` gets what it read.
    """
    sheet = Sheet(title, trc("verb", "Enter"), keypad=False, letters=True)
    word = sheet.field(TextField(tr("Name"), limit=40))

    def answered() -> None:
        answer = read(word.text())
        sheet.dismiss()
        then(answer)

    sheet.on_submit = answered
    sheet.open_over(screen)
    return sheet
