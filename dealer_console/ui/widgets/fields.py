"""Fields for words, PINs and amounts. The numeric keypad alone can work those that take digits."""

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from dealer_console.engine.money import brief
from dealer_console.text.local import decimal_mark, read_typed_amount
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.swipes import Swipe


class TextField(QLineEdit):
    """A line of text. Its `name` is its caption, and its name for screen readers."""

    def __init__(self, name: str, text: str = "", *, hint: str = "", limit: int = 2_000) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(limit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keypad types digits whatever Num Lock says, and its `+ * /` work the form."""
        key = key_name(event) if event.modifiers() & Qt.KeyboardModifier.KeypadModifier else ""
        if key in ("+", "*", "/"):
            event.ignore()
        elif key.isdigit() and not self.isReadOnly():
            self.insert(key)
        else:
            super().keyPressEvent(event)


class CodeField(TextField):
    """A field for a card's number or a badge: the only kind that a reader types into."""

    def take_swipe(self, swipe: Swipe) -> bool:
        self.setText(swipe.code)
        return True


class DigitsField(TextField):
    """Digits by key position, whatever the layout or Num Lock. The keypad's minus rubs out."""

    pattern = "[0-9]*"

    def __init__(self, name: str, *, limit: int = 6) -> None:
        super().__init__(name, limit=limit)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(self.pattern), self))
        self.setInputMethodHints(Qt.InputMethodHint.ImhFormattedNumbersOnly)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key.isdigit() or key == ".":
            if not event.isAutoRepeat():
                self.insert(decimal_mark() if key == "." else key)
        elif key == "-":
            self.backspace()
        elif key in ("+", "*", "/"):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def optional_number(self) -> int | None:
        return int(self.text()) if self.text().isdecimal() else None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.selectAll()


class PinField(DigitsField):
    """A field for a PIN, which it does not show."""

    def __init__(self, name: str) -> None:
        super().__init__(name, limit=12)
        self.setEchoMode(QLineEdit.EchoMode.Password)


class AmountField(DigitsField):
    """An amount, typed the local way."""

    pattern = r"[0-9.,\s\x{a0}\x{202f}]*"

    def __init__(self, name: str, cents: int | None = None) -> None:
        super().__init__(name, limit=24)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.set_amount(cents)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Off the keypad, a comma or a point stays as typed, since it may group thousands."""
        keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        if not keypad and event.text() in (",", "."):
            if not event.isAutoRepeat():
                self.insert(event.text())
        else:
            super().keyPressEvent(event)

    def amount(self) -> int:
        """The cents, or a `Refusal` that says what is wrong with them."""
        return read_typed_amount(self.text())

    def optional_amount(self) -> int | None:
        return self.amount() if self.text().strip() else None

    def set_amount(self, cents: int | None) -> None:
        self.setText("" if cents is None else brief(cents).replace(".", decimal_mark()))
