"""Actions as buttons: the same entries by touch, each marked with its keys."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dealer_console.text.say import tr
from dealer_console.ui.entry.actions import DOUBLED_MILLISECONDS, Action
from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.widgets.contrast import ink_on
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import TOUCH, colours

_GAP = 6
_CAPS = {"enter": "Enter", "backspace": "⌫", "escape": "Esc", "-": "−"}
_RED_SUITS = ("♥", "♦")
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


def key_caps(keys: Sequence[str], label: str = "") -> str:
    """The first two keys as a keyboard marks them, less one that the label already shows."""
    caps = (_cap(key) for key in keys[:2] if ":" not in key)
    return "  ".join(cap for cap in caps if cap != label)


def _cap(key: str) -> str:
    return tr("Space") if key == "space" else _CAPS.get(key) or _ARROWS.get(key) or key.upper()


class _Touch(NamedTuple):
    key: str
    final: bool
    at: int
    place: QPointF

    def is_bounce_of(self, last: "_Touch") -> bool:
        """A card may be touched twice, but a second touch must not press what took its place."""
        near = (self.place - last.place).manhattanLength() < TOUCH
        soon = abs(self.at - last.at) < DOUBLED_MILLISECONDS
        return near and soon and (self.key != last.key or self.key == "enter" or last.final)


class KeyButton(QAbstractButton):
    """It paints itself, since a styled button would lay the screen out again at each new label."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.key, self._final = "", False
        self.touch: _Touch | None = None
        self._look = ("", "", True, False, "")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_action(self, action: Action) -> None:
        self.key, self._final = action.keys[0], action.final
        caps = key_caps(action.keys, action.label)
        look = (action.label, caps, action.offered, action.primary, action.colour)
        if look != self._look:
            self._look = look
            self.setAccessibleName(action.label)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touch = _Touch(self.key, self._final, event.timestamp(), event.scenePosition())
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        label, caps, offered, primary, colour = self._look
        shades = colours()
        fill, line, ink, hint = shades.raised, shades.border, shades.text, shades.muted
        if self.isDown():
            fill, line = shades.selected, shades.accent
        elif not offered:
            fill, line, ink = shades.window, shades.raised, shades.muted
        elif primary:
            fill, line, ink, hint = shades.accent, "", shades.on_accent, shades.on_accent
        rect = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(shades.window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline(painter, rect, 8, fill, line, 1)
            if colour and offered:
                ink = hint = ink_on(colour)
                outline(painter, rect.adjusted(2, 2, -2, -2), 24, colour, shades.muted, 2)
            rect.adjust(5, 2, -5, -3)
            write(painter, rect.adjusted(0, rect.height() - 14, 0, 0), caps, 12, hint)
            short = len(label) <= 2
            rect.adjust(0, 0, 0, -13 if caps else 0)
            if label in _RED_SUITS and offered:
                ink = shades.bad
            write(painter, rect, label, 24 if short else 15, ink, bold=offered, wrap=not short)


class KeyButtons(QWidget):
    """Rows of buttons that share the width. `pressed` gives the key of the one touched."""

    pressed = Signal(str)

    def __init__(self, rows: int, height: int = TOUCH + 4) -> None:
        super().__init__()
        self._pool: list[list[KeyButton]] = [[] for _ in range(rows)]
        self._counts = [0] * rows
        self._height = height
        self._last_touch: _Touch | None = None
        self.setFixedHeight(rows * (height + _GAP) - _GAP)

    def show_rows(self, rows: Sequence[Sequence[Action]]) -> None:
        for index, (buttons, actions) in enumerate(zip(self._pool, rows, strict=True)):
            while len(buttons) < len(actions):
                buttons.append(self._new_button())
            for button, action in zip(buttons, actions, strict=False):
                button.show_action(action)
            if len(actions) != self._counts[index]:
                self._counts[index] = len(actions)
                self._lay_out(index)

    def show_actions(self, actions: Sequence[Action]) -> None:
        """A game's actions, on an upper and a lower row."""
        self.show_rows(
            [[each for each in actions if each.row == row] for row in ("upper", "lower")]
        )

    def _new_button(self) -> KeyButton:
        button = KeyButton(self)
        button.clicked.connect(lambda: self._clicked(button))
        return button

    def _clicked(self, button: KeyButton) -> None:
        touch, last, button.touch = button.touch, self._last_touch, None
        self._last_touch = touch
        if not (touch and last and touch.is_bounce_of(last)):
            self.pressed.emit(touch.key if touch else button.key)

    def _lay_out(self, index: int) -> None:
        count, top = self._counts[index], index * (self._height + _GAP)
        for place, button in enumerate(self._pool[index]):
            if place < count:
                left, right = ((self.width() + _GAP) * at // count for at in (place, place + 1))
                button.setGeometry(left, top, right - left - _GAP, self._height)
            button.setVisible(place < count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for index in range(len(self._pool)):
            self._lay_out(index)
