"""A simulated week, made once for all the tests that only read it."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from dealer_console.practice.simulation import simulate


@cache
def simulated_db():
    """Four tables, from 2026-03-26 to 2026-04-01."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    simulate(folder / "week.db", tables=4, days=7, seed=1, hands_a_day=30)
    return str(folder / "week.db")
