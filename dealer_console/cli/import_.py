"""`import`: add or update staff or players from CSV or XLSX."""

import argparse
import sys
from pathlib import Path

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.common import add_db, open_service, secret
from dealer_console.cli.terminal import complain
from dealer_console.engine.phrase import Illegal, Refusal, phrase
from dealer_console.files.imports import KINDS, ImportPlan, carry_out, plan_import
from dealer_console.files.matching import LEFT_OUT, MISMATCHES, Matching
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.people.authority import MANAGER
from dealer_console.service import queries
from dealer_console.service.pins import authenticate
from dealer_console.service.service import Service
from dealer_console.text.say import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=KINDS)
    parser.add_argument("file", type=Path, metavar="FILE", help="a CSV file or an Excel workbook")
    add_db(parser)
    parser.add_argument("--dry-run", action="store_true", help="only show what would change")
    parser.add_argument("--manager", metavar="NUMBER", help="the manager's staff number or badge")
    parser.add_argument("--encoding", help="the file's encoding, where it is not found by itself")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_read_match,
        metavar="HEADING=FIELD",
        help=f"what a column (a heading or a capital letter) holds; `{LEFT_OUT}` leaves it out",
    )
    parser.add_argument("--no-header", action="store_true", help="the first row is a person too")
    fields = " ".join(f"Fields of {what}: {', '.join(one.fields)}." for what, one in KINDS.items())
    parser.epilog = (
        f"{fields} Everybody needs a name, whole or in parts, and staff need a role. It shows what "
        "will change and then asks for the manager's PIN, or reads it from standard input. A "
        "practice database needs no PIN. It takes all rows or none."
    )


def _read_match(typed: str) -> tuple[str, str]:
    column, _, field = (part.strip() for part in typed.rpartition("="))
    if not column or not field:
        raise argparse.ArgumentTypeError("write it like 'Nachname=family' or 'B=family'")
    return column, field.lower().replace("-", "_")


def run(args: argparse.Namespace) -> int:
    with open_service(args) as service:
        try:
            matching = Matching(dict(args.column), headed=not args.no_header)
            plan = plan_import(service, args.what, args.file, args.encoding, matching)
            _show(plan)
            if plan.faults:
                return DATA_SAYS_NO
            if args.dry_run or not plan.changes:
                print("Nothing was changed.")
                return OK
            carry_out(service, plan, _manager(service, args.manager))
        except Illegal as refusal:
            complain(say(refusal.phrase))
            if refusal.code in MISMATCHES:
                complain(say(phrase("import-match-hint")))
            return DATA_SAYS_NO
    print(say(plan.outcome))
    return OK


def _show(plan: ImportPlan) -> None:
    for notice in plan.listing.notices:
        complain(say(notice))
    if plan.faults:
        for fault in plan.faults:
            complain(say(fault.phrase))
        complain(say(plan.summary))
        return
    for change in plan.changes:
        details = f" ({change.details})" if change.details else ""
        print(f"{'add' if change.new else 'change':<7}{change.name}{details}")
    print(say(plan.summary), flush=True)


def _manager(service: Service, login: str | None) -> Actor:
    if service.query(queries.venue).practice:
        staff = service.query(queries.staff).values()
        if login:
            return Actor(service.query(queries.staff_by_login, login).id)
        return Actor(next(one.id for one in staff if one.active and MANAGER.met_by(one)))
    if not login and sys.stdin.isatty():
        print("Manager's staff number: ", end="", file=sys.stderr, flush=True)
        login = sys.stdin.readline().strip()
    # An empty answer is no wrong PIN, and must not count towards locking the manager out.
    if not login or not (pin := secret("PIN: ")):
        raise Refusal("import-unsigned")
    return Actor(authenticate(service, login, pin).id)
