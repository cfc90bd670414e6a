"""From starting the process to a painted table that takes entries, in English and in Russian."""

import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from dealer_console.floor.people.staff import ChooseLanguage
from tests.benchmarks.result import Result, medians, megabytes
from tests.casino import Casino

# Each program prints its status when it has painted, and then waits to be stopped.
BARE = """
import sqlmodel
from PySide6.QtWidgets import QApplication, QWidget

class Bare(QWidget):
    def paintEvent(self, event):
        print(repr(open("/proc/self/status").read()), flush=True)

app = QApplication([])
window = Bare()
window.resize(1280, 800)
window.show()
app.exec()
"""
CONSOLE = """
import builtins, sys
from dealer_console.cli import main

def paint(felt, event):
    felt.paint_unwatched(event)
    if felt.view and felt.window().view.link.ready:
        print(repr(open("/proc/self/status").read()), flush=True)

# Importing the felt to watch it would change the order of the console's own imports.
def build_class(*parts, build=builtins.__build_class__, **named):
    made = build(*parts, **named)
    if made.__name__ == "Felt":
        made.paint_unwatched, made.paintEvent = made.paintEvent, paint
    return made

builtins.__build_class__ = build_class
main(sys.argv[1:])
"""


def launch(sizes, *arguments):
    began = time.perf_counter()
    command = [sys.executable, "-c", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        status = process.stdout.readline().decode("unicode_escape")
        took = time.perf_counter() - began
        process.terminate()
    sizes.append(megabytes(status, "VmRSS"))
    return 1000 * took


def measure():
    sizes = []
    with tempfile.TemporaryDirectory() as folder:
        casino = Casino(str(Path(folder, "casino.db")))
        casino.now = datetime.now(UTC)
        casino.play(casino.open_table(), "bet 1 10;deal 4 J 9;bet 1 10;deal 5")
        console = partial(launch, sizes, CONSOLE, "--db", casino.db, "--table", "RD1")
        for code, name in (("en", "English"), ("ru", "Russian")):
            casino.do(ChooseLanguage(code))
            times = medians(15, console, partial(launch, [], BARE))
            yield Result(f"launch to a ready table, in {name}", "ms", *times, at_most=1.3)
        casino.service.close()
    yield Result("resident memory at that moment", "MB", max(sizes), at_most=200)
