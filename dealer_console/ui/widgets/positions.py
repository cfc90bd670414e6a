"""Keys named by where they lie on the keyboard, so that they work under any layout.

A name is a digit (top row or keypad), a Latin letter, `f1` to `f12`, one of `+ - * / . ?`, or
`enter`, `space`, `backspace`, `escape`, `left`, `right`, `up`, `down`. Any other key is "".
"""

import sys

from PySide6.QtCore import Qt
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

# For events that carry no position, such as those of an on-screen keyboard.
_BY_LETTER = str.maketrans("йцукенгшщзфывапролдячсмить,=", "qwertyuiopasdfghjklzxcvbnm.+")
_TYPED = frozenset(SCAN_CODES.values()) | {"*", "/"}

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
    if not keypad and (name := _by_position(event)):
        return name
    typed = (event.text() or _character(event.key())).lower().translate(_BY_LETTER)
    return typed if typed in _TYPED and (keypad or not _by_position_known(event)) else ""


def _by_position_known(event: QKeyEvent) -> bool:
    return bool(event.nativeScanCode() or event.nativeVirtualKey())


def _by_position(event: QKeyEvent) -> str:
    if not _by_position_known(event):
        return ""
    if _MAC:
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    return SCAN_CODES.get(event.nativeScanCode(), "")


def _character(key: int) -> str:
    return chr(key) if 0 < key <= sys.maxunicode else ""
