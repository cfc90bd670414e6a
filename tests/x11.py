"""A real X server, and real key events on it."""

import ctypes
import os
import subprocess
from contextlib import contextmanager

SHIFT, ENTER = 50, 36
_US_ROWS = (
    (10, "1234567890-=", "!@#$%^&*()_+"),
    (24, "qwertyuiop", "QWERTYUIOP"),
    (38, "asdfghjkl;", "ASDFGHJKL:"),
    (52, "zxcvbnm,./", "ZXCVBNM<>?"),
)
_STROKES = {"\n": (ENTER,), " ": (65,)} | {
    mark: (*held, first + place)
    for first, plain, shifted in _US_ROWS
    for marks, held in ((plain, ()), (shifted, (SHIFT,)))
    for place, mark in enumerate(marks)
}


@contextmanager
def x_server():
    """The environment of an X server of its own."""
    command = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip()
            yield os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def strike(us_marks):
    """Press the keys that have these marks on a US keyboard, in one burst as a reader does."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    for codes in map(_STROKES.get, us_marks):
        for code, down in [*((one, 1) for one in codes), *((one, 0) for one in codes[::-1])]:
            xtest.XTestFakeKeyEvent(display, code, down, ctypes.c_ulong(0))
    x11.XCloseDisplay(display)
