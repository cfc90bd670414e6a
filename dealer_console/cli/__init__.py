"""The command line. Each command is a module with `configure(parser)` and `run(args)`.

Only the module of the command asked for is imported, so `settle` never loads Qt or SQL.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from dealer_console import __version__
from dealer_console.cli.terminal import complain, printing_any_text, without_passwords
from dealer_console.engine.phrase import Refusal, Unsound

OK, DATA_SAYS_NO, COULD_NOT_RUN = 0, 1, 2

_COMMANDS = {
    "settle": ("settle", "settle the hands in a hand record"),
    "odds": ("odds", "compute a game's exact odds"),
    "read-cards": ("read_cards", "say which cards lie in photographs"),
    "demo": ("demo", "play a worked shift into a new practice database"),
    "simulate": ("simulate", "fill a new practice database with a seeded casino"),
    "report": ("report", "write a report as PDF or JSON"),
    "export": ("export", "export hands, shifts, the ledger or disputes"),
    "import": ("import_", "import staff or players from CSV or XLSX"),
    "verify": ("verify", "check the journal and everything derived from it"),
    "backup": ("backup", "copy the database to a file, while tables are in play"),
    "restore": ("restore", "restore a backup into a new database"),
    "migrate": ("migrate", "create or upgrade the schema of a database"),
    "recover": ("recover", "set a manager's lost PIN with the recovery code"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_passwords(message))


@printing_any_text()
def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(words)
    except Refusal as refusal:
        from dealer_console.text.say import say

        complain(say(refusal.phrase))
        if isinstance(refusal, Unsound):
            return DATA_SAYS_NO
    except BrokenPipeError:
        pass  # The reader has gone, as with `| head`.
    except OSError as error:
        # The system's trouble and not the program's, such as a full disk behind standard output.
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or type(error).__name__}.")
    except KeyboardInterrupt:
        complain("interrupted.")
    except Exception as error:
        from dealer_console.logs import record_crash

        complain(record_crash(error))
    finally:
        _drop_what_cannot_be_printed()
    return COULD_NOT_RUN


def _drop_what_cannot_be_printed() -> None:
    """Or the interpreter's last flush would fail aloud, and change the exit status."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(words: list[str]) -> int:
    if words and words[0].startswith("--db="):
        words[:1] = words[0].split("=", 1)
    if len(words) > 2 and words[0] == "--db" and words[2] in _COMMANDS:
        words = [*words[2:], *words[:2]]
    if words and words[0] in _COMMANDS:
        name = words.pop(0)
        module, summary = _COMMANDS[name]
        parser = _Parser(prog=f"dealer-console {name}", description=summary)
    else:
        module, parser = "console", _top_parser()
    command = import_module(f"{__name__}.{module}")
    command.configure(parser)
    status: int = command.run(parser.parse_args(words))
    sys.stdout.flush()
    return status


def _top_parser() -> _Parser:
    listing = "\n".join(f"  {name:<12}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = _Parser(
        prog="dealer-console",
        description="Runs a casino's table games. With no command, opens the console.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser
