"""A simulated week, and other databases that are made once for all the tests of a run."""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from dealer_console.practice.simulation import simulate

SHARED_FOLDER = "DEALER_CONSOLE_TESTS_SHARE"
"""The variable that names a folder which all the workers of one run see."""


def made_once(name, make):
    """A copy of the database that `make` writes to a path, unless another worker already has."""
    shared = Path(os.environ[SHARED_FOLDER], name)
    own = Path(tempfile.mkdtemp(dir=shared.parent), name)
    if shared.exists():
        shutil.copy(shared, own)
    else:
        make(own)
        shutil.copy(own, own.with_name("whole.db")).replace(shared)
    return str(own)


@cache
def simulated_db():
    """Four tables, from 2026-03-26 to 2026-04-01. Each worker has its own copy."""
    return made_once("week.db", lambda db: simulate(db, tables=4, days=7, seed=1, hands_a_day=30))
