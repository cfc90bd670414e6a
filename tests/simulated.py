"""A simulated week, made once for all the tests that only read it."""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from dealer_console.practice.simulation import simulate

SHARED_FOLDER = "DEALER_CONSOLE_TESTS_SHARE"
"""The variable that names a folder which all the workers of one run see."""


@cache
def simulated_db():
    """Four tables, from 2026-03-26 to 2026-04-01. Each worker has its own copy."""
    shared = Path(os.environ[SHARED_FOLDER], "week.db")
    own = Path(tempfile.mkdtemp(dir=shared.parent), "week.db")
    if shared.exists():
        shutil.copy(shared, own)
    else:
        simulate(own, tables=4, days=7, seed=1, hands_a_day=30)
        shutil.copy(own, own.with_name("whole.db")).replace(shared)
    return str(own)
