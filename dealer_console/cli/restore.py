"""`restore`: make a new database from a backup."""

import argparse
from pathlib import Path

from dealer_console.cli import OK
from dealer_console.cli.common import add_db, chosen_db, progress
from dealer_console.service import upkeep
from dealer_console.store.location import Location


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup")
    add_db(parser)


def run(args: argparse.Namespace) -> int:
    target = Location.of(chosen_db(args))
    with progress("Verifying the backup") as show:
        findings = upkeep.restore(args.file, target, show)
    print(f"Restored to {target}. Events verified: {findings.events:,}.")
    return OK
