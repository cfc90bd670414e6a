"""From a key to the repainted felt, with the durable commit between them."""

import random
import sqlite3
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from tests.benchmarks.result import Result, milliseconds, percentile
from tests.benchmarks.tables import PLAYS, press, seated

ENTRIES = 1_000


class Bare(QWidget):
    """A plain window of 40 shapes and labels, and a database of one table."""

    def __init__(self, folder):
        super().__init__()
        self.db = sqlite3.connect(Path(folder, "bare.db"), isolation_level=None)
        self.db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t(x)")
        self.setGeometry(1280, 0, 1280, 800)
        self.show()

    def commit_and_repaint(self):
        self.db.execute("INSERT INTO t VALUES ('deal 9')")
        self.repaint()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor("darkgreen"))
            painter.setBrush(QColor("white"))
            for number in range(40):
                box = QRectF(20 + number % 8 * 156, 20 + number // 8 * 154, 140, 140)
                painter.drawRoundedRect(box, 12, 12)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"Box {number}")


class Stopwatch(QObject):
    """Notes when a window has painted and flushed a change of its felt."""

    def __init__(self, screen):
        super().__init__(screen)
        self.screen, self.felt_painted, self.stopped = screen, False, None
        screen.installEventFilter(self)
        screen.felt.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and watched is self.screen.felt:
            self.felt_painted = True
        elif event.type() == QEvent.Type.UpdateRequest:
            self.felt_painted = False
            watched.event(event)
            if self.felt_painted:
                self.stopped = time.perf_counter()
            return True
        return False

    def time(self, dealer, key):
        """The milliseconds that a key took, or nothing if it made no entry."""
        began = time.perf_counter()
        if not press(dealer, key):
            return []
        assert self.stopped > began, "the entry left the felt as it was"
        return [1000 * (self.stopped - began)]


def rest(rng, least=0.005, most=0.015):
    """Let the console finish what it does between keys, at no fixed phase of its timers."""
    until = time.monotonic() + rng.uniform(least, most)
    while time.monotonic() < until:
        QApplication.processEvents()
        time.sleep(0.001)


def measure():
    app, rng = QApplication([]), random.Random(1)
    for game, play in PLAYS.items():
        with seated(game) as dealer, TemporaryDirectory() as folder:
            bare, keys = Bare(folder), cycle(play.hand.split())
            watch, times, baselines = Stopwatch(dealer.screen), [], []
            while len(times) < ENTRIES:
                rest(rng)
                if took := watch.time(dealer, next(keys)):
                    times += took
                    rest(rng)
                    baselines.append(milliseconds(bare.commit_and_repaint))
            bare.db.close()
            bare.close()
        what = f"key to repainted felt, 99th percentile: {game}"
        yield Result(what, "ms", percentile(times, 99), percentile(baselines, 99), at_most=2)
    app.shutdown()
