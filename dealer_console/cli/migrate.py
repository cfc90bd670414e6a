"""`migrate`: create or upgrade the schema, as the owner of the database."""

import argparse

from dealer_console.cli import OK
from dealer_console.cli.common import add_db, chosen_db
from dealer_console.engine.phrase import Refusal
from dealer_console.service.service import Service
from dealer_console.store.location import Location
from dealer_console.store.roles import grant_console_role


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser)
    parser.add_argument(
        "--console-role",
        metavar="ROLE",
        help="on PostgreSQL, give this role what a console needs and nothing more",
    )


def run(args: argparse.Namespace) -> int:
    db = chosen_db(args)
    if args.console_role and (file := Location.of(db).path):
        raise Refusal("store-no-role", place=str(file), role=args.console_role)
    with Service.open(db, create=True) as service:
        database = service.database
        if args.console_role:
            grant_console_role(database, args.console_role)
        print(f"{database.location} has format {database.format()}.")
    return OK
