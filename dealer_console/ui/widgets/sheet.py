"""A form that lies over its screen, inside the window."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QVBoxLayout, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.text.say import say, tr
from dealer_console.ui.widgets.basic import (
    BusySign,
    Button,
    ButtonRole,
    Item,
    Label,
    Notice,
    Panel,
    Scroller,
    column,
    row,
)
from dealer_console.ui.widgets.keypad import Keypad, LetterPad
from dealer_console.ui.widgets.overlay import Overlay
from dealer_console.ui.widgets.positions import fresh_key
from dealer_console.ui.widgets.tab_order import place_of_focus, step_focus, tab_stops
from dealer_console.ui.widgets.theme import Tone

Field = TypeVar("Field", bound=QWidget)
_STEPS = {"down": 1, "+": 1, "up": -1, "*": -1}


class Sheet(Overlay):
    """A form that lies over a screen.

    Add fields, then `open_over` a screen. Override `submit`, or set `on_submit`.
    Enter goes to the next field and submits from the last. Escape, or `/` on the keypad, cancels.
    If `typed_work` returns something, the first such key after each change of it only warns.
    A `Refusal` raised while submitting is shown on the error line. Work that answers later calls
    `wait()`, and then `refuse()` or `dismiss()`; meanwhile the sheet cannot be submitted again.
    """

    closed = Signal()
    cancelled = Signal()
    """Follows `closed`, if the user backed out."""

    def __init__(
        self,
        title: str,
        action: str = "",
        *,
        about: str = "",
        keypad: bool = True,
        letters: bool = False,
        width: int = 420,
    ) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.on_submit: Callable[[], object] = self.dismiss
        self.typed_work: Callable[[], object] = lambda: None
        self._given_up: object = None
        self.waiting = False
        self.dismissed = False
        self.error = Notice()
        self.body = column(gap=8)
        self.submit_button = Button(action, self.try_submit, "primary")
        self.cancel_button = Button(tr("Cancel") if action else tr("Close"), self.cancel)
        self.busy_sign = BusySign()
        self.buttons = row((self.busy_sign, 1), self.cancel_button, self.submit_button)
        self._return_to: QWidget | None = None
        self._form = QWidget()
        self._form.setMinimumWidth(width)
        self._form.setLayout(column(self.body, None, gap=0))
        card = self._centred_card()
        card.addWidget(Label(title, "title", wrap=True))
        if about:
            card.addWidget(Label(about, "muted", wrap=True))
        card.addLayout(row((self._form, 1), *([column(Keypad(), None)] if keypad else []), gap=24))
        if letters:
            card.addWidget(LetterPad())
        card.addWidget(self.error)
        card.addLayout(self.buttons)
        self.submit_button.setVisible(bool(action))

    def _centred_card(self) -> QVBoxLayout:
        """The layout of an empty card, in a view that scrolls if the window is too small for it.

        It is put in place before it is filled, since every move styles all that it holds again.
        """
        ground, card = QWidget(), Panel()
        card.body.setContentsMargins(24, 20, 24, 20)
        ground.setLayout(column(None, row(None, card, None), None, gap=0, margin=8))
        self._view = Scroller(ground)
        self.setLayout(column(self._view))
        return card.body

    def add(self, *items: Item) -> None:
        self.body.addLayout(column(*items, gap=8))

    def field(self, widget: Field, caption: str = "") -> Field:
        """Add a field under its caption, which is by default its accessible name."""
        widget.setAccessibleName(widget.accessibleName() or caption)
        caption = caption or widget.accessibleName()
        lines: list[QWidget | QLayout] = [Label(caption, "caption", wrap=True), widget]
        self.body.addLayout(column(*lines, gap=4))
        return widget

    def add_notice(self, message: str, tone: Tone) -> None:
        notice = Notice()
        self.add(notice)
        notice.say(message, tone)

    def add_button(
        self, text: str, act: Callable[[], object], role: ButtonRole = "plain"
    ) -> Button:
        """Add a button at the foot, to the left of the others."""
        button = Button(text, act, role)
        self.buttons.insertWidget(0, button)
        return button

    def add_way_out(
        self, text: str, act: Callable[[], object], role: ButtonRole = "plain"
    ) -> Button:
        """Add a button that leaves the form for something else, unless it has been submitted."""

        def leave() -> None:
            if not self.waiting:
                self.dismiss()
                act()

        return self.add_button(text, leave, role)

    def open_over(self, screen: QWidget) -> None:
        self._return_to = screen.window().focusWidget()
        self.lie_over(screen)
        self.raise_()
        self.focus_first()

    def focus_first(self) -> None:
        fields = self.inputs()
        default = self.cancel_button if self.submit_button.isHidden() else self.submit_button
        (fields[0] if fields else default).setFocus()

    def submit(self) -> None:
        self.on_submit()

    def try_submit(self) -> None:
        if self.waiting or self.dismissed:
            return
        self.error.clear()
        try:
            self.submit()
        except Refusal as refusal:
            self.refuse(refusal)

    def wait(self) -> None:
        self.waiting = True
        self.busy_sign.set_busy(True)

    def stop_waiting(self) -> None:
        self.waiting = False
        self.busy_sign.set_busy(False)

    def refuse(self, why: Refusal | str) -> None:
        self.stop_waiting()
        self.error.say(say(why.phrase) if isinstance(why, Refusal) else why)

    def cancel(self) -> None:
        if not (self.waiting or self.dismissed):
            self.dismiss()
            self.cancelled.emit()

    def _back_out(self) -> None:
        warning = tr("Press that key again to discard what you have typed.")
        if not self.waiting and self._may_lose(self.typed_work(), warning):
            self.cancel()

    def _may_lose(self, work: object, warning: str) -> bool:
        """Whether there is no work, or the user was warned of just this. If not, warn them."""
        if not work or work == self._given_up:
            return True
        self._given_up = work
        self.error.say(warning, "warn")
        return False

    def dismiss(self) -> None:
        if self.dismissed:
            return
        self.dismissed = True
        if self._return_to is not None and self._return_to in self.window().findChildren(QWidget):
            self._return_to.setFocus()
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def inputs(self) -> list[QWidget]:
        """What Enter steps through: all that takes the focus in the form, but its plain buttons."""
        stops = tab_stops(self._form)
        return [one for one in stops if not isinstance(one, QAbstractButton) or one.isCheckable()]

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """The focus never leaves for the screen underneath."""
        if stop := step_focus(self, forwards):
            self._view.ensureWidgetVisible(stop)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = fresh_key(event)
        if key in ("escape", "/"):
            self._back_out()
        elif key in _STEPS:
            self.focusNextPrevChild(_STEPS[key] > 0)
        elif key == "enter":
            fields = self.inputs()
            place = place_of_focus(self, fields)
            if place is not None and place + 1 < len(fields):
                fields[place + 1].setFocus(Qt.FocusReason.TabFocusReason)
            else:
                self.try_submit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A touch beside the fields, such as a double tap's second, takes no keys from them."""
        event.accept()
        if field := self._form.focusWidget():
            field.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, 165))
