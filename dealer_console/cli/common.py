"""What the commands that use a database share."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from getpass import getpass
from typing import TYPE_CHECKING

from dealer_console.engine.phrase import Unsound

if TYPE_CHECKING:
    from dealer_console.service.service import Service

_YEARS = range(1900, 9000)


def add_db(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    usual = "" if required else " (default: the one in your settings or data folder)"
    parser.add_argument(
        "--db", type=read_db, required=required, help=f"a file or a PostgreSQL URL{usual}"
    )


def read_db(word: str) -> str:
    """The value of `--db`, unless it is blank.

    A script's unset variable must not come to mean the usual database.
    """
    if not word.strip():
        raise argparse.ArgumentTypeError("name a file or a PostgreSQL URL")
    return word


def add_days(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--day", type=read_day, metavar="YYYY-MM-DD", help="a gaming day")
    parser.add_argument("--from", dest="first", type=read_day, metavar="DAY", help="the first day")
    parser.add_argument("--to", dest="final", type=read_day, metavar="DAY", help="the last day")


def chosen_days(args: argparse.Namespace) -> tuple[date | None, date | None]:
    """The first and the last day named. `args.complain` must be the parser's `error`."""
    if args.day and (args.first or args.final):
        args.complain("give either --day, or --from and --to")
    return args.first or args.day, args.final or args.day


def read_day(word: str) -> date:
    try:
        day = date.fromisoformat(word)
    except ValueError:
        day = date.min
    if day.year not in _YEARS:
        raise argparse.ArgumentTypeError(f"{word!r} is not a day: write it like 2026-10-24")
    return day


def secret(prompt: str) -> str:
    """Ask for a secret: unseen at a terminal, or else as the next line of standard input."""
    try:
        return (getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline(200)).strip()
    except (EOFError, UnicodeDecodeError):
        return ""


def chosen_db(args: argparse.Namespace) -> str:
    from dealer_console.service.preferences import default_db

    return str(args.db or default_db())


@contextmanager
def open_service(args: argparse.Namespace, *, writes: bool = True) -> Iterator["Service"]:
    """The database named by `--db`, which must exist. Unless it `writes`, no backup is changed."""
    from dealer_console.service.service import Service
    from dealer_console.store.location import Location
    from dealer_console.store.opening import open_database, open_unchanged

    opening = open_database if writes else open_unchanged
    with Service(opening(Location.of(chosen_db(args)))) as service:
        try:
            yield service
        except (LookupError, TypeError, ValueError):
            _blame_the_data(service)
            raise


def _blame_the_data(service: "Service") -> None:
    """Rows changed behind the program's back can trip any reader. Name the first."""
    from dealer_console.service.upkeep import verify

    with progress("Verifying") as show:
        faults = verify(service.database, progress=show).faults
    if faults:
        raise Unsound(faults[0].code, **faults[0].values)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A function of (done, total) that shows progress, if standard error is a terminal."""
    shown: int | None = None

    def show(done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // max(total, 1)
        if percent != shown and sys.stderr.isatty():
            shown = percent
            print(f"\r{label} {percent}%", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown is not None:
            print("\r" + " " * (len(label) + 5), end="\r", file=sys.stderr)
