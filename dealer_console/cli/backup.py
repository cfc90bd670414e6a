"""`backup`: copy the database to a SQLite file, and verify the copy."""

import argparse
import signal
from pathlib import Path

from dealer_console.cli import OK
from dealer_console.cli.common import add_db, open_service, progress
from dealer_console.service import upkeep
from dealer_console.service.daily_backup import take_daily_backup


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("-o", "--output", type=Path, metavar="FILE", help="the file to write")
    where.add_argument(
        "--daily",
        action="store_true",
        help="take the backup of the gaming day just ended, if it is due, and prune old ones",
    )


def run(args: argparse.Namespace) -> int:
    # A console that is closing stops its backup. Unwinding removes the partial file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_service(args, writes=args.daily) as service, progress("Verifying the backup") as show:
        path = args.output
        if args.daily:
            path = take_daily_backup(service, show)
        else:
            upkeep.back_up(service.database, path, show)
    print(f"Backed up to {path}, and verified." if path else "No backup is due.")
    return OK
