"""Plays the README's first shift by keys: `python -m tests.first_shift PROGRAM FOLDER`.

The program runs on an X server of its own. Its screenshots and its report are left in the folder.
"""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from PIL import ImageChops, ImageGrab
from pypdf import PdfReader

from tests.waiting import until
from tests.x11 import x_server

_PATIENCE, _STILL_SECONDS, _CURSOR_WIDTH = 300, 3, 4


class Desktop:
    """A 1280 × 800 screen with a window manager, seen and worked from outside."""

    def __init__(self, environment, folder):
        self.environment, self.folder = environment, folder

    @contextmanager
    def running(self, *command):
        with subprocess.Popen(command, env=self.environment, start_new_session=True) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def xdotool(self, *words):
        done = subprocess.run(("xdotool", *words), env=self.environment, capture_output=True)
        return done.stdout.decode().strip()

    def press(self, keys):
        self.xdotool("key", "--delay", "100", *keys.split())

    def wait_for(self, title):
        until(lambda: title in self.xdotool("getactivewindow", "getwindowname"), _PATIENCE)
        # A window is blank at first.
        until(lambda: not self._grab().crop((0, 100, 1280, 700)).getcolors(1), _PATIENCE)

    def look(self, name):
        """Keeps a screenshot, once nothing but a text cursor moves."""
        last, now = None, self._grab()
        while last is None or _differ(last, now):
            time.sleep(_STILL_SECONDS)
            last, now = now, self._grab()
        now.save(self.folder / f"{name}.png")

    def step(self, keys, name, done=None):
        """Presses keys, and waits until `done`, or else until the screen has changed."""
        before = self._grab()
        self.press(keys)
        try:
            until(done or (lambda: _differ(before, self._grab())), _PATIENCE)
        finally:
            self.look(name)

    def close(self, process):
        """Closes the console's window, and returns the exit status."""
        # Under Wine, no window has the focus after a file dialog.
        self.xdotool("search", "--onlyvisible", "--name", "Casino", "windowactivate", "--sync")
        self.press("alt+F4")
        return process.wait(_PATIENCE)

    def _grab(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])


def _differ(one, other):
    box = ImageChops.difference(one, other).getbbox()
    return box is not None and box[2] - box[0] > _CURSOR_WIDTH


@contextmanager
def desktop(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with x_server() as environment:
        del environment["QT_QPA_PLATFORM"]
        made = Desktop(environment, folder)
        with made.running("openbox"):
            until(lambda: made.xdotool("get_desktop"))
            yield made


def _stored(db, kind):
    """How many such events there are, read from a copy since Wine's locks are not Linux's."""
    with tempfile.TemporaryDirectory() as scratch, suppress(OSError, sqlite3.Error):
        for ending in ("-wal", ""):
            shutil.copy(f"{db}{ending}", scratch)
        with closing(sqlite3.connect(Path(scratch, db.name))) as connection:
            [[count]] = connection.execute("SELECT count(*) FROM event WHERE kind = ?", [kind])
            return count
    return None


def play_first_shift(screen, command, data, spell=str):
    """The program keeps its practice floor in `data`, and is given paths as `spell` has them."""
    db, report = data / "practice-floor.db", screen.folder / "shift.pdf"
    report.unlink(missing_ok=True)

    def store(keys, name, kind):
        [before] = until(lambda: (count := _stored(db, kind)) is not None and [count])
        screen.step(keys, name, lambda: (_stored(db, kind) or 0) > before)

    with screen.running(*command) as console:
        screen.wait_for("Dealer Console")
        screen.look("01-welcome")
        screen.step("shift+Tab shift+Tab Return", "02-about")
        screen.press("Escape Tab Tab Return")
        screen.wait_for("Casino")
        screen.look("03-practice-floor")
        screen.step("shift+Tab shift+Tab Return", "04-signing-in")
        store("5 Return 5 5 5 5 Return", "05-table", "dealer-changed")
        store("F1 1 0 Return 4 j 9", "06-first-hand", "hand-settled")
        store("Return 7 8", "07-second-hand", "hand-settled")
        screen.step("m 1 4", "08-count")
        screen.step("shift+Tab shift+Tab shift+Tab Return", "09-counted")
        store("2 Return 2 2 2 2 Return", "10-closing", "tray-counted")
        store("2 2 2 2 Return", "11-report", "shift-closed")
        screen.press("Tab Tab Return")
        screen.wait_for("Save as PDF")
        screen.look("12-saving")
        screen.press("Home shift+End")  # Wine leaves the suggested name unselected.
        screen.xdotool("type", spell(report))
        screen.step("Return", "13-saved", report.exists)
        assert screen.close(console) == 0
    assert "3,990.00" in PdfReader(report).pages[0].extract_text()


if __name__ == "__main__":
    program, shots = sys.argv[1], Path(sys.argv[2]).resolve()
    with tempfile.TemporaryDirectory() as home, desktop(shots) as own:
        own.environment["DEALER_CONSOLE_HOME"] = home
        play_first_shift(own, [program], Path(home, "data"))
    print(f"{program} plays the first shift. Its screenshots and report are in {shots}.")
