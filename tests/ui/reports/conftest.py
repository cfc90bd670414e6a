import pytest

from tests.disputed import RED_DOG


@pytest.fixture
def table(casino):
    """Last night's shift has closed, and this morning's is open."""
    table = RED_DOG.played(casino)
    casino.wait(hours=11)
    casino.close_table(table, change_shift=True)
    return table
