"""With no command: open the console's window."""

import argparse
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
    # Modules live for good. Searching them for garbage slows the launch, and later stalls a key.
    gc.disable()
    try:
        # PySide reads the source of every module that is imported after it.
        for module in ("startup", "dealing", "offline.opening", "witness", "pins"):
            import_module(f"dealer_console.service.{module}")
        from dealer_console.ui.shell.app import launch
    except ImportError as error:
        raise Refusal("display-library", detail=str(error)) from None
    finally:
        gc.freeze()
        gc.enable()
    return launch(args.db, args.table, kiosk=args.kiosk)
