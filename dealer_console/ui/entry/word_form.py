"""The one prompt that keys cannot answer: a name, which is typed in a form."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dealer_console.ui.entry.actions import AskWord, Done
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.word_sheet import word_sheet


def answer_word(screen: QWidget, keys: Keys, then: Callable[[Done | None], object]) -> Sheet:
    """Open the form for the word that `keys` ask for. Closing it unanswered cancels the phrase."""
    asked = keys.prompt
    assert isinstance(asked, AskWord)
    sheet = word_sheet(screen, asked.prompt, keys.answer, then)
    sheet.closed.connect(lambda: keys.cancel() if keys.prompt is asked else None)
    return sheet
