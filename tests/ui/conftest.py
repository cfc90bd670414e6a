import pytest

from dealer_console.service import startup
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
