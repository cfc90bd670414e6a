"""What the commands that use a database share."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dealer_console.service.service import Service


def add_db(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    usual = "" if required else " (default: the one in your settings or data folder)"
    parser.add_argument("--db", required=required, help=f"a file or a PostgreSQL URL{usual}")


def chosen_db(args: argparse.Namespace) -> str:
    from dealer_console.service.preferences import default_db

    return str(args.db or default_db())


def open_service(args: argparse.Namespace) -> "Service":
    """The database named by `--db`, which must exist."""
    from dealer_console.service.service import Service

    return Service.open(chosen_db(args))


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
