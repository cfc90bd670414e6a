"""Keys' names, which work under any layout.

A Latin letter goes by its mark, and so do `?`, `+` and `-`. Digits, and the letters of other
alphabets, go by their place on a US keyboard.

A name is a digit (top row or keypad), a Latin letter, `f1` to `f12`, one of `+ - * / . ?`, or
`enter`, `space`, `backspace`, `escape`, `left`, `right`, `up`, `down`. Any other key is "".
"""

import sys
from string import ascii_lowercase, ascii_uppercase, digits

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_MAC = sys.platform == "darwin"

_ROWS = ((2, "1234567890-+"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm..?"))
_SCAN_OFFSET = 0 if sys.platform == "win32" else 8
SCAN_CODES = {
    _SCAN_OFFSET + first + index: name for first, names in _ROWS for index, name in enumerate(names)
}
_MAC_KEYS = dict(enumerate("asdfhgzxcv bqweryt123465+97-80 ou ip lj k  .?nm."))
_US_ROWS = (
    (2, "1234567890-=", "!@#$%^&*()_+"),
    (16, "qwertyuiop[]", "QWERTYUIOP{}"),
    (30, "asdfghjkl;'", 'ASDFGHJKL:"'),
    (44, "zxcvbnm,./", "ZXCVBNM<>?"),
)
_US_KEYS = {
    _SCAN_OFFSET + first + index: marks
    for first, plain, shifted in _US_ROWS
    for index, marks in enumerate(zip(plain, shifted, strict=True))
}

# For events that carry no position, such as those of an on-screen keyboard.
_BY_LETTER = str.maketrans("йцукенгшщзфывапролдячсмить,=", "qwertyuiopasdfghjklzxcvbnm.+")
_TYPED = frozenset(SCAN_CODES.values()) | {"*", "/"}
_MARKED = frozenset(ascii_lowercase + "+-")
_VIRTUAL = frozenset(ascii_uppercase + digits)

_NAMED: dict[int, str] = {
    _Key.Key_Return: "enter",
    _Key.Key_Enter: "enter",
    _Key.Key_Space: "space",
    _Key.Key_Backspace: "backspace",
    _Key.Key_Escape: "escape",
    _Key.Key_Left: "left",
    _Key.Key_Right: "right",
    _Key.Key_Up: "up",
    _Key.Key_Down: "down",
} | {_Key.Key_F1 + index: f"f{index + 1}" for index in range(12)}

_WITHOUT_NUM_LOCK: dict[int, str] = {
    _Key.Key_Insert: "0",
    _Key.Key_End: "1",
    _Key.Key_Down: "2",
    _Key.Key_PageDown: "3",
    _Key.Key_Left: "4",
    _Key.Key_Clear: "5",
    _Key.Key_Right: "6",
    _Key.Key_Home: "7",
    _Key.Key_Up: "8",
    _Key.Key_PageUp: "9",
    _Key.Key_Delete: ".",
}


def key_name(event: QKeyEvent) -> str:
    held = event.modifiers()
    if held & (_Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier):
        return ""
    keypad = bool(held & _Modifier.KeypadModifier)
    # A Mac has no Num Lock, and counts its arrow keys as keypad keys.
    if keypad and not _MAC and event.key() in _WITHOUT_NUM_LOCK:
        return _WITHOUT_NUM_LOCK[event.key()]
    if event.key() in _NAMED:
        return _NAMED[event.key()]
    typed = (event.text() or _character(event.key())).lower()
    place = None if keypad else _by_position(event)
    if place is None:
        name = typed.translate(_BY_LETTER)
        return name if name in _TYPED else _by_virtual_key(event)
    if typed == "?" or (typed in _MARKED and not place.isdigit()):
        return typed
    if typed in (",", ".") and place.isalpha():
        return "."
    # Spanish and Italian keyboards have `?` over this mark, where a US keyboard has its minus.
    return "" if typed == "'" and place == "-" else place


def fresh_key(event: QKeyEvent) -> str:
    """The key's name, or "" if this is only a key that is being held down."""
    return "" if event.isAutoRepeat() else key_name(event)


def us_character(event: QKeyEvent) -> str:
    """What the key would type on a US keyboard, as far as its place is known."""
    marks = None if _MAC else _US_KEYS.get(event.nativeScanCode())
    if marks:
        return marks[bool(event.modifiers() & _Modifier.ShiftModifier)]
    name = key_name(event)
    return name if name.isdigit() else event.text()


def copy_of(event: QKeyEvent) -> QKeyEvent:
    """A key press that can be kept: Qt's own lasts only while it is being handled."""
    place = (event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers())
    copy = QKeyEvent(QEvent.Type.KeyPress, event.key(), event.modifiers(), *place, event.text())
    copy.setTimestamp(event.timestamp())
    return copy


def _by_position(event: QKeyEvent) -> str | None:
    """None if the event has no position."""
    if _MAC and (event.nativeScanCode() or event.nativeVirtualKey()):
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    return SCAN_CODES.get(event.nativeScanCode(), "") if event.nativeScanCode() else None


def _by_virtual_key(event: QKeyEvent) -> str:
    """Windows numbers its virtual keys for letters and digits as ASCII does."""
    mark = _character(event.nativeVirtualKey())
    return mark.lower() if mark in _VIRTUAL else ""


def _character(key: int) -> str:
    return chr(key) if 0 < key <= sys.maxunicode else ""
