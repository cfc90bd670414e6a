import subprocess
import sys
from datetime import UTC, datetime

AT_THE_TABLE = """
import gc, os, sys
from dealer_console.cli import main

def paint(felt, event):
    if felt.view and felt.window().view.link.ready:
        print(*sys.modules, flush=True)
        felt.startTimer(20)

def tick(felt, event):
    if gc.isenabled():
        os._exit(0)

# Importing the felt to watch it would change the order of the console's own imports.
def build_class(*parts, build=__builtins__.__build_class__, **named):
    made = build(*parts, **named)
    if made.__name__ == "Felt":
        made.paintEvent, made.timerEvent = paint, tick
    return made

__builtins__.__build_class__ = build_class
main(sys.argv[1:])
"""
LIBRARIES = ("alembic", "cv2", "numpy", "openpyxl", "psycopg", "qtawesome", "reportlab")
PARTS = (
    "files",
    "floor.cage.shifts",
    "floor.venue.settings",
    "games.brag.rules",
    "practice",
    "reports",
    "service.offline.service",
    "service.pins",
    "store.backup",
    "ui.cage",
    "ui.camera.at_table",
    "ui.manager",
    "ui.pit",
    "ui.shell.home",
)


def test_a_table_opens_without_what_it_does_not_need_and_then_collects_garbage(casino):
    casino.now = datetime.now(UTC)
    casino.play(casino.open_table(), "bet 1 10;deal 4")
    command = [sys.executable, "-c", AT_THE_TABLE, "--db", casino.db, "--table", "RD1"]
    loaded = set(subprocess.check_output(command, text=True, timeout=120).split())
    assert "dealer_console.games.red_dog.screen" in loaded
    assert loaded & {*LIBRARIES, *(f"dealer_console.{part}" for part in PARTS)} == set()
