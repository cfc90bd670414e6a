"""`import`: add or update staff or players from CSV or XLSX."""

import argparse
import sys
from pathlib import Path

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.common import add_db, open_service, secret
from dealer_console.cli.terminal import complain
from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.files.imports import KINDS, ImportPlan, carry_out, plan_import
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
    parser.epilog = (
        "Staff have the columns name, role and optionally badge; players have name, and optionally "
        "card and notes. It shows what will change and then asks for the manager's PIN, or reads "
        "it from standard input. A practice database needs no PIN. It takes all rows or none."
    )


def run(args: argparse.Namespace) -> int:
    with open_service(args) as service:
        try:
            plan = plan_import(service, args.what, args.file, args.encoding)
            _show(plan)
            if plan.faults:
                return DATA_SAYS_NO
            if args.dry_run or not plan.changes:
                print("Nothing was changed.")
                return OK
            carry_out(service, plan, _manager(service, args.manager))
        except Illegal as refusal:
            complain(say(refusal.phrase))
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
        details = f" ({change.details})" if change.differences else ""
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
