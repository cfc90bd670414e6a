"""Keys on the screen, for a console that has only a touch screen."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from dealer_console.text.language import language
from dealer_console.text.local import decimal_mark
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.theme import TOUCH

_LETTERS = ("qwertyuiopç", "asdfghjklñ'", "zxcvbnm-?")
_RUSSIAN_LETTERS = ("йцукенгшщзх", "фывапролджэ", "ячсмитьбю")


class _Keys(QWidget):
    """Keys that type into whichever field of their window has the focus."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        # A touch gives the focus to the nearest widget that takes it: let that be the field.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Deleting a widget takes the focus from its proxy, which by then is on another form."""
        self.setFocusProxy(None)  # type: ignore[arg-type]

    def _follow_focus(self) -> None:
        field = self.window().focusWidget() if self.isVisible() else None
        if field and field.focusPolicy() & Qt.FocusPolicy.TabFocus and not field.isAncestorOf(self):
            self.setFocusProxy(field)

    def _add(self, text: str, line: int, place: int, span: int = 1) -> None:
        name, key = {
            "⌫": (tr("Rub out"), Qt.Key.Key_Backspace),
            "⏎": (tr("Enter"), Qt.Key.Key_Enter),
            " ": (tr("Space"), Qt.Key.Key_Space),
        }.get(text, (text, Qt.Key.Key_unknown))
        typed = "" if text in "⌫⏎" else text
        button = Button(text.replace(" ", "␣"), partial(self._type, key, typed), "key")
        button.setAccessibleName(name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setMinimumWidth(TOUCH)
        self._grid.addWidget(button, line, place, 1, span)

    def _type(self, key: Qt.Key, text: str) -> None:
        if field := self.window().focusWidget():
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(field, event)


class Keypad(_Keys):
    """Digits, a decimal mark, Backspace and Enter, on the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Keypad"))
        for index, text in enumerate(f"789456123{decimal_mark()}0⌫"):
            self._add(text, *divmod(index, 3))
        self._add("⏎", 4, 0, 3)
        self.setFixedSize(216, 5 * TOUCH + 4 * self._grid.spacing())


class LetterPad(_Keys):
    """The letters of the language being spoken."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Letters"))
        for line, letters in enumerate(_RUSSIAN_LETTERS if language() == "ru" else _LETTERS):
            for place, letter in enumerate(letters):
                self._add(letter, line, place)
        self._add(" ", 2, 9, 2)
