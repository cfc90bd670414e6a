"""Commands that read all history, as whole processes, at ten times the data."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.history import history
from tests.benchmarks.result import Result, megabytes, milliseconds

# The kernel's own high-water mark, which unlike `getrusage` starts afresh in a new program.
PEAK = """
import sys
from dealer_console.cli import main
assert main(sys.argv[1:]) == 0
print(open("/proc/self/status").read())
"""


def seconds_and_megabytes(*arguments):
    said = []
    command = [sys.executable, "-c", PEAK, *arguments]
    took = milliseconds(lambda: said.append(subprocess.check_output(command)))
    return took / 1000, megabytes(said[0].decode(), "VmHWM")


def measure():
    with tempfile.TemporaryDirectory() as folder:
        for what, arguments in (
            ("verify", ["verify"]),
            ("export hands", ["export", "hands", "-o", Path(folder, "hands.txt")]),
            ("export ledger", ["export", "ledger", "-o", Path(folder, "ledger.csv")]),
        ):
            runs = [
                seconds_and_megabytes(*arguments, "--db", history(n)) for n in (200_000, 20_000)
            ]
            times, memories = zip(*runs, strict=True)
            yield Result(f"`{what}`, 200,000 hands against 20,000: time", "s", *times, at_most=11)
            yield Result(f"`{what}`, the same: memory", "MB", *memories, at_most=1.2)
