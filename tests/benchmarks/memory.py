"""Whether a window grows through a long night."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.result import Result, megabytes
from tests.benchmarks.tables import PLAYS, press, seated


def measure():
    app, sizes = QApplication([]), {}
    with seated("red-dog") as dealer:
        for hand in range(2, 5_001):
            for key in PLAYS["red-dog"].hand.split():
                press(dealer, key)
            if hand in (500, 5_000):
                assert dealer.state.table.hand_number == hand
                sizes[hand] = megabytes(Path("/proc/self/status").read_text(), "VmRSS")
    app.shutdown()
    what = "memory after 5,000 hands in one window, against 500"
    yield Result(what, "MB", sizes[5_000], sizes[500], at_most=1.1)
