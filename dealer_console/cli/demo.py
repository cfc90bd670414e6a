"""`demo`: play a worked shift into a new practice database."""

import argparse

from dealer_console.cli import OK
from dealer_console.cli.common import add_db


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser, required=True)
    parser.epilog = "A database that already has data is refused, and left as it is."


def run(args: argparse.Namespace) -> int:
    from dealer_console.practice.demo import DEMO_STAFF, play_demo
    from dealer_console.practice.house import sign_in_list

    play_demo(args.db)
    print("Played a shift of Red Dog: 8 hands, 3 slips, a dispute, and a tray that ends short.")
    print("Read it with “report shift --last”, or open the console on it and sign in:")
    print(sign_in_list(DEMO_STAFF))
    return OK
