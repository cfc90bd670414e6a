"""`export`: hands as a hand record; shifts, the ledger and disputes as CSV or XLSX."""

import argparse
from pathlib import Path

from dealer_console.cli import OK
from dealer_console.cli.common import add_days, add_db, chosen_days, open_service, progress
from dealer_console.cli.stopping import stoppable
from dealer_console.files.exports import SUFFIXES, export


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=SUFFIXES)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="the file to write"
    )
    add_db(parser)
    add_days(parser)
    parser.set_defaults(complain=parser.error)
    parser.epilog = (
        "Hands are written as a hand record. The others are written as an Excel workbook if FILE "
        "ends in .xlsx, and else as CSV. With no days named, all are exported."
    )


def run(args: argparse.Namespace) -> int:
    days = chosen_days(args)
    with stoppable(), open_service(args, writes=False) as service, progress("Exporting") as show:
        count = export(service, args.what, args.output, *days, show)
    print(f"Wrote {args.output}. {'Hands' if args.what == 'hands' else 'Rows'}: {count:,}.")
    return OK
