import shutil

import pytest

from dealer_console.paths import user_folder
from dealer_console.service import startup
from tests.screenshots import make_floor
from tests.simulated import made_once
from tests.ui.office import Console


@pytest.fixture(autouse=True)
def any_date(monkeypatch):
    """A test casino's date is set by hand, and is no reason to doubt the computer's clock."""
    monkeypatch.setattr(startup, "watch_clock", lambda service: None)


@pytest.fixture
def start_console(qtbot):
    """Starts shells, and stops them afterwards."""
    started = []

    def start(*arguments, **options):
        started.append(Console(*arguments, **options))
        return started[-1]

    yield start
    for one in started:
        one.close()


@pytest.fixture
def office(casino, start_console):
    """A shell on the test casino, at its home screen."""
    return start_console(casino)


@pytest.fixture
def floor():
    """A practice floor, in the file in which the console looks for one."""
    user_folder("data").mkdir(parents=True, exist_ok=True)
    return str(
        shutil.move(made_once("floor.db", make_floor), user_folder("data") / "practice-floor.db")
    )
