"""Labels, buttons, panels and the rows and columns that hold them."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from dealer_console.text.say import tr
from dealer_console.ui.widgets.theme import TOUCH, Tone, set_role

Box = TypeVar("Box", bound=QBoxLayout)
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its share of the spare room. None is an empty stretch."""

LabelRole = Literal["body", "title", "heading", "figure", "muted", "caption"] | Tone
ButtonRole = Literal["plain", "primary", "danger", "quiet", "key", "item"]

TONE_SIGNS = {"info": "ℹ", "good": "✓", "warn": "⚠", "bad": "✕"}
"""So that colour never carries the meaning alone."""

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Label(QLabel):
    """Text that is shown exactly as it is written."""

    def __init__(self, text: str = "", role: LabelRole = "body", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


class Button(QPushButton):
    """A button large enough to touch, which Enter presses too."""

    def __init__(
        self, text: str, pressed: Callable[[], object] | None = None, role: ButtonRole = "plain"
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setMinimumHeight(TOUCH)
        self.setText(text)
        if pressed:
            self.clicked.connect(lambda: pressed())

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Notice(Label):
    """A line that says what happened. It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.message = ""
        self.hide()

    def say(self, message: str, tone: Tone = "bad") -> None:
        self.message = message
        set_role(self, f"notice-{tone}")
        self.setText(f"{TONE_SIGNS[tone]}  {message}" if message else "")
        self.setVisible(bool(message))

    def clear(self) -> None:
        self.say("")

    def keep_room(self) -> None:
        """For one that stands above a list or a form, which must not move under the finger."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.setMinimumHeight(TOUCH)


class BusySign(Label):
    """Says that slow work, such as checking a PIN, is under way. It never widens its row."""

    def __init__(self) -> None:
        super().__init__(role="info")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def set_busy(self, busy: bool) -> None:
        self.setText("◷ " + tr("Working…") if busy else "")


class Panel(QFrame):
    """A card with an optional heading. `body` takes more."""

    def __init__(self, heading: str = "", *items: Item) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName(heading)
        self.body = column(*([Label(heading, "heading")] if heading else []), *items, margin=16)
        self.setLayout(self.body)


class Scroller(QScrollArea):
    """A view that scrolls when there is no room for its content, over the ground behind it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.hold(content)
        self.viewport().setAutoFillBackground(False)

    def hold(self, content: QWidget) -> None:
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows belong to the form or the screen around it."""
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


def page_heading(title: str, *actions: QWidget, about: str = "") -> QHBoxLayout:
    """A page's title, a line about it, and its buttons on the right."""
    lines = [Label(title, "title"), *([Label(about, "muted", wrap=True)] if about else [])]
    return row((column(*lines, gap=2), 1), *actions)


def row(*items: Item, gap: int = 10, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 10, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(box: Box, items: tuple[Item, ...], gap: int, margin: int) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part, share)
        else:
            box.addLayout(part, share)
    return box


def wrapped(text: str = "", role: LabelRole = "body") -> Label:
    """A label that never widens its place, however long a word someone typed."""
    label = Label(text, role, wrap=True)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label


def discard(widgets: Iterable[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()
