"""With no command: open the console's window."""

import argparse
import builtins
import gc
import os
import sys
from importlib import import_module

from dealer_console.cli.common import add_db
from dealer_console.engine.phrase import Refusal

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser)
    parser.add_argument("--table", metavar="NAME", help="go straight to this table")
    parser.add_argument(
        "--kiosk", action="store_true", help="fill the screen; with --table, offer no other table"
    )


def run(args: argparse.Namespace) -> int:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise Refusal("display-missing")
    # Nearly all that a launch makes lives for good. The window turns the collector on again.
    gc.disable()
    try:
        import_module("PySide6.QtCore")
        # PySide puts two hooks on `import`. The outer reads the source of every later module, for
        # `__feature__`, which is not used here. The inner must stay: star imports rely on it.
        builtins.__import__ = vars(builtins)["__orig_import__"]
        from dealer_console.ui.shell.app import launch
    except ImportError as error:
        raise Refusal("display-library", detail=str(error)) from None
    return launch(args.db, args.table, kiosk=args.kiosk)
