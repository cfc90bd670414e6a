"""`backup`: copy the database to a SQLite file, and verify the copy."""

import argparse
from pathlib import Path

from dealer_console.cli import OK
from dealer_console.cli.common import add_db, open_service, progress
from dealer_console.cli.stopping import stoppable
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
    parser.add_argument(
        "--stop-file", type=Path, metavar="FILE", help="give up cleanly as soon as FILE exists"
    )


def run(args: argparse.Namespace) -> int:
    with (
        stoppable(args.stop_file),
        open_service(args, writes=args.daily) as service,
        progress("Verifying the backup") as show,
    ):
        path = args.output
        if args.daily:
            path = take_daily_backup(service, show)
        else:
            upkeep.back_up(service.database, path, show)
    print(f"Backed up to {path}, and verified." if path else "No backup is due.")
    return OK
