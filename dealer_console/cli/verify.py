"""`verify`: check the journal and everything derived from it."""

import argparse

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.common import add_db, open_service, progress
from dealer_console.service import upkeep
from dealer_console.text.say import say


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser)
    parser.add_argument(
        "--hash",
        action="append",
        default=[],
        help="a hash from a printed shift report, which the journal must still hold (repeatable)",
    )
    parser.add_argument(
        "--rebuild", action="store_true", help="first compute the summaries again from the journal"
    )


def run(args: argparse.Namespace) -> int:
    with open_service(args, writes=args.rebuild) as service:
        if args.rebuild:
            with progress("Rebuilding") as show:
                upkeep.rebuild(service.database, show, args.hash)
        with progress("Verifying") as show:
            findings = upkeep.verify(service.database, args.hash, show)
    for fault in findings.faults:
        print(f"fault: {say(fault)}")
    for notice in findings.notices:
        print(f"notice: {say(notice)}")
    verdict = f"Faults: {findings.fault_count:,}." if findings.faults else "Everything verifies."
    print(
        f"{verdict} Events checked: {findings.events:,}. Hands settled again: {findings.hands:,}."
    )
    return DATA_SAYS_NO if findings.faults else OK
