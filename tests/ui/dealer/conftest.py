import pytest

from tests.ui.driver import Driver


@pytest.fixture
def table(casino, qapp):
    return casino.open_table()


@pytest.fixture
def dealer(casino, table):
    """Ольга at an open Red Dog table."""
    with Driver(casino, table) as driver:
        yield driver
