"""Starting the application."""

import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.paths import bundled
from dealer_console.service.preferences import Preferences, load_preferences
from dealer_console.text.say import say
from dealer_console.ui.shell.identity import claim_console
from dealer_console.ui.shell.shell import Shell
from dealer_console.ui.widgets.theme import apply_theme

_COULD_NOT_RUN = 2
_SIGNAL_MILLISECONDS = 250
_STARTED_MILLISECONDS = 1_000


def launch(db: str | None, table: str | None, *, kiosk: bool) -> int:
    """Run the window until it is closed."""
    qInstallMessageHandler(_while_starting)
    app = QApplication(["dealer-console"])
    qInstallMessageHandler(None)
    app.setApplicationName("Dealer Console")
    app.setDesktopFileName("dealer-console")
    app.setWindowIcon(QIcon(str(bundled("resources", "icons", "dealer-console.png"))))
    preferences = Preferences()
    with suppress(Refusal):  # The shell meets the same refusal, and shows it.
        preferences = load_preferences()
    apply_theme(preferences.theme)

    with claim_console() as console:
        shell = Shell(console, db, table, kiosk=kiosk)
        sys.excepthook = lambda _kind, error, _traceback: shell.crashed(error)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit())
        # Python notices a signal only while it runs some of its own code.
        ticker = QTimer(app, interval=_SIGNAL_MILLISECONDS)
        ticker.timeout.connect(lambda: None)
        ticker.start()
        QTimer.singleShot(_STARTED_MILLISECONDS, _collect_from_now_on)
        shell.window.fit_screen()
        shell.start()
        try:
            return app.exec()
        finally:
            shell.stop()


def _collect_from_now_on() -> None:
    """What the launch made is never searched for garbage, which would stall a key."""
    gc.freeze()
    gc.enable()


def _while_starting(kind: QtMsgType, _context: QMessageLogContext, _message: str) -> None:
    """With no usable display Qt aborts the process, and often blames the wrong library."""
    if kind == QtMsgType.QtFatalMsg:
        print(f"dealer-console: {say(_why_no_window())}", file=sys.stderr, flush=True)
        os._exit(_COULD_NOT_RUN)


def _why_no_window() -> Phrase:
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    x11 = plugins / "platforms" / "libqxcb.so"
    if x11.exists() and os.environ.get("DISPLAY"):
        try:
            ctypes.CDLL(str(x11))
        except OSError as error:
            return phrase("display-library", detail=str(error))
    named = map(os.environ.get, ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"))
    return phrase("display-failed", display=" ".join(filter(None, named)))
