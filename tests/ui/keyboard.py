"""Key events as a real keyboard sends them, positions and all, under several layouts."""

from itertools import count

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dealer_console.ui.widgets.positions import SCAN_CODES

Key, Modifier = Qt.Key, Qt.KeyboardModifier

_POSITIONS = {name: code for code, name in SCAN_CODES.items()}
_RUSSIAN = str.maketrans("qwertyuiopasdfghjklzxcvbnm.?+", "йцукенгшщзфывапролдячсмитью.=")
_NAMED = {
    "enter": Key.Key_Return,
    **{name: Key[f"Key_{name.title()}"] for name in ("space", "backspace", "escape", "tab")},
    **{name: Key[f"Key_{name.title()}"] for name in ("left", "right", "up", "down")},
    **{f"f{number}": Key[f"Key_F{number}"] for number in range(1, 13)},
}
_UNLOCKED = ["Insert", "End", "Down", "PageDown", "Left", "Clear", "Right", "Home", "Up", "PageUp"]
_UNLOCKED_KEYS = {str(digit): Key[f"Key_{name}"] for digit, name in enumerate(_UNLOCKED)}
_clock = count(1_000, 1_000)


def key_event(name, layout="us", *, repeat=False, at=None):
    """A press, a second after the last unless `at` gives its time in milliseconds."""
    held, position, text = Modifier.NoModifier, 1, ""
    if layout.startswith("keypad") or name in "*/":
        assert name == "enter" or name in "0123456789./*-+", f"the keypad has no {name}"
        held = Modifier.KeypadModifier
        unlocked = _UNLOCKED_KEYS | {".": Key.Key_Delete} if layout == "keypad-unlocked" else {}
        key = Key.Key_Enter if name == "enter" else unlocked.get(name, ord(name))
        text = "" if name == "enter" or name in unlocked else name
    elif name in _NAMED:
        key, text = _NAMED[name], " " if name == "space" else ""
    else:
        text = name.translate(_RUSSIAN) if layout == "ru" else name
        key, position = ord(text.upper()), _POSITIONS[name]
    event = QKeyEvent(QEvent.Type.KeyPress, key, held, position, 0, 0, text, repeat)
    event.setTimestamp(next(_clock) if at is None else at)
    return event


def key_names(word):
    """A number is typed a key at a time: `2.50` is four. Any other word names one key."""
    return list(word) if word.replace(".", "").isdigit() else [word]


def send(window, event):
    QApplication.sendEvent(window.focusWidget() or window, event)


def send_keys(window, keys, layout="us"):
    """Key names separated by blanks, to whatever has the focus."""
    for name in keys.split():
        send(window, key_event(name, layout))
