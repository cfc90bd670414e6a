import pytest

from tests.ui.office import Console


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
