"""`recover`: set a manager's lost PIN with the venue's recovery code."""

import argparse
import sys

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.common import add_db, open_service, secret
from dealer_console.cli.terminal import complain
from dealer_console.engine.phrase import Illegal
from dealer_console.service.pins import recover
from dealer_console.text.say import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("staff", metavar="NUMBER", help="the manager's staff number or badge")
    add_db(parser)
    parser.epilog = (
        "It asks for the recovery code and then the new PIN, or reads them from standard input, "
        "one a line. It prints the next recovery code."
    )


def run(args: argparse.Namespace) -> int:
    with open_service(args) as service:
        code, pin = secret("Recovery code: "), secret("New PIN: ")
        try:
            if sys.stdin.isatty() and secret("New PIN again: ") != pin:
                raise Illegal("pin-differs")
            next_code = recover(service, args.staff, code, pin)
        except Illegal as refusal:
            complain(say(refusal.phrase))
            return DATA_SAYS_NO
    print(f"The PIN is set and the old code is used up. Keep this new one safe:\n{next_code}")
    return OK
