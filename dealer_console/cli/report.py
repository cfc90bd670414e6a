"""`report`: any report, as a PDF or as JSON."""

import argparse
import json
from pathlib import Path

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.common import (
    add_days,
    add_db,
    chosen_days,
    open_service,
    progress,
    read_day,
    read_db,
)
from dealer_console.cli.terminal import complain
from dealer_console.engine.phrase import Illegal
from dealer_console.reports.catalogue import REPORTS, ReportKind
from dealer_console.reports.printing import PAPERS, print_out
from dealer_console.reports.source import ReportOptions, Source
from dealer_console.service.service import Service
from dealer_console.text.say import say


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser)
    reports = parser.add_subparsers(dest="report", required=True, metavar="REPORT")
    for name, kind in REPORTS.items():
        about = kind.about[0].lower() + kind.about[1:]
        own = reports.add_parser(name, help=about, description=kind.about + ".")
        own.set_defaults(
            first=None, final=None, period=None, table=None, player=None, complain=own.error
        )
        own.add_argument(
            "--db", type=read_db, default=argparse.SUPPRESS, help="a file or a PostgreSQL URL"
        )
        _add_choices(own, kind)
        if name == "statement":
            own.add_argument("--player", type=int, metavar="NUMBER", help="only this player")
        form = own.add_mutually_exclusive_group(required=True)
        form.add_argument("-o", "--output", type=Path, metavar="FILE.pdf", help="write a PDF")
        form.add_argument("--json", action="store_true", help="print the figures as JSON")
        own.add_argument(
            "--paper", type=str.capitalize, choices=PAPERS, help="default: the venue's"
        )


def _add_choices(parser: argparse.ArgumentParser, kind: ReportKind) -> None:
    last = "the last closed period" if kind.covers == "period" else "up to the last closed shift"
    parser.add_argument("--last", action="store_true", help=last)
    if kind.covers == "range":
        add_days(parser)
    else:
        parser.add_argument("--day", type=read_day, metavar="YYYY-MM-DD", help="a gaming day")
    if kind.covers == "period":
        parser.add_argument("--period", help="only this period, such as Night")
        parser.add_argument("--table", help="only this table")


def run(args: argparse.Namespace) -> int:
    choice = ReportOptions(*chosen_days(args), args.period, args.table, args.last, args.player)
    with open_service(args, writes=False) as service:
        try:
            _report(service, REPORTS[args.report], choice, args)
        except Illegal as refusal:
            complain(say(refusal.phrase))
            return DATA_SAYS_NO
    return OK


def _report(
    service: Service, kind: ReportKind, choice: ReportOptions, args: argparse.Namespace
) -> None:
    with progress(kind.title) as show:
        if args.json:
            with service.reading() as repository:
                figures = kind.gather(Source(repository, service.now(), show), choice).json()
        else:
            made = print_out(service, lambda s: kind.gather(s, choice).document(), args.paper, show)
    if args.json:
        print(json.dumps(figures, indent=2))
    else:
        made.save(args.output)
