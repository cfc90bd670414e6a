"""With no command: open the console's window."""

import argparse
import os
import sys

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
    try:
        from dealer_console.ui.app import launch
    except ImportError as error:
        raise Refusal("display-library", detail=str(error)) from None
    return launch(args.db, args.table, kiosk=args.kiosk)
