"""Card and badge readers. They are keyboards that type faster than anyone can, and then Enter."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from dealer_console.ui.widgets.positions import copy_of, key_name, us_character

FIRST_GAP, LATER_GAP = 30, 100
"""The most milliseconds before a reader's second key, and before each one after that."""

_SHORTEST, _SHORTEST_UNEXPECTED = 4, 6
_STRIPE = re.compile(r"[;%+]([ -~]+?)\?[ -~]*")
_BARE = re.compile(r"(?=.*[0-9])[0-9A-Za-z][0-9A-Za-z=-]*")
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_AltGr, Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock)


class Swipe(NamedTuple):
    """A card's number or a badge, without its stripe marks. `began` is its first key's time."""

    code: str
    began: int = 0


@runtime_checkable
class SwipeTaker(Protocol):
    """A widget that is offered a swipe while it, or anything inside it, has the focus."""

    def take_swipe(self, swipe: Swipe) -> bool:
        """Whether it was taken."""


def read_code(readings: Sequence[str], shortest: int) -> str | None:
    """The code in the first reading that is a stripe, or else in the first that is a bare one."""
    for reading in readings:
        if stripe := _STRIPE.fullmatch(reading):
            return stripe[1].strip()
    return next((one for one in readings if len(one) >= shortest and _BARE.fullmatch(one)), None)


class SwipeReader(QObject):
    """Tells a card reader's keys from a person's.

    It hears a window's keys before any widget does, and keeps a reader's from all of them.
    While it `expects_cards`, any key that could begin a swipe waits `FIRST_GAP`. Otherwise that key
    goes through at once, and is undone if a swipe follows: here in a field, and elsewhere by
    whoever takes the swipe.
    """

    unwanted = Signal()
    """Nothing took a swipe."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.expects_cards = False
        self._window = window
        self._burst: list[QKeyEvent] = []
        self._held: list[QKeyEvent] = []
        self._field: tuple[QLineEdit, str] | None = None
        self._last_key = self._last_swipe = -LATER_GAP
        self._releasing = False
        self._wait = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        # Timers go before input, so after a busy moment the keys that came in time need a turn.
        self._grace = QTimer(self, singleShot=True, interval=1)
        self._wait.timeout.connect(self._grace.start)
        self._grace.timeout.connect(self._release)
        window.winId()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._releasing or not isinstance(event, QKeyEvent):
            return False
        if event.type() != QEvent.Type.KeyPress or event.key() in _MODIFIERS:
            return False
        now, enter = event.timestamp(), key_name(event) == "enter"
        gap, self._last_key = abs(now - self._last_key), now
        if enter and abs(now - self._last_swipe) < FIRST_GAP:
            return True
        if gap > self._patience:
            self._end_burst()
        if enter and (code := self._code()):
            self._last_swipe = now
            self._deliver(Swipe(code, self._burst[0].timestamp()))
            return True
        typed = us_character(event) or event.text()
        fits = typed and typed.isprintable() and (typed != " " or self._is_stripe)
        # On X11 the second of a reader's two equal digits counts as a key held down.
        if fits and (self._burst or (gap > FIRST_GAP and not event.isAutoRepeat())):
            return self._add(copy_of(event))
        self._end_burst()
        return False

    @property
    def _is_stripe(self) -> bool:
        return bool(self._burst) and self._burst[0].text() in (";", "%")

    @property
    def _patience(self) -> int:
        return LATER_GAP if len(self._burst) > 1 or self._is_stripe else FIRST_GAP

    def _code(self) -> str | None:
        """Most readers press the keys of a US keyboard, whatever the layout; some follow it."""
        as_typed = "".join(key.text() for key in self._burst)
        by_place = "".join(us_character(key) for key in self._burst)
        return read_code(
            (as_typed, by_place), _SHORTEST if self.expects_cards else _SHORTEST_UNEXPECTED
        )

    def _add(self, event: QKeyEvent) -> bool:
        self._burst.append(event)
        if len(self._burst) == 1:
            field = self._window.focusWidget()
            self._field = (field, field.text()) if isinstance(field, QLineEdit) else None
            if not (self.expects_cards or self._is_stripe):
                return False
        self._held.append(event)
        self._grace.stop()
        self._wait.start(self._patience)
        return True

    def _end_burst(self) -> None:
        self._burst = []
        self._release()

    def _release(self) -> None:
        held, self._held, self._releasing = self._held, [], True
        try:
            for event in held:
                QApplication.sendEvent(self._window.windowHandle(), event)
        finally:
            self._releasing = False

    def _deliver(self, swipe: Swipe) -> None:
        self._burst, self._held = [], []
        widget: QWidget | None = self._window.focusWidget()
        if self._field and self._field[0] is widget:
            self._field[0].setText(self._field[1])
        while widget:
            if isinstance(widget, SwipeTaker) and widget.take_swipe(swipe):
                return
            widget = widget.parentWidget()
        self.unwanted.emit()
