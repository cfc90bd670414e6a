import pytest

from tests.ui.driver import Driver

TABLES = {
    "red-dog": ("min=5 max=200", ""),
    "brag": ("", "1 2 50 enter 3 2 50 enter"),
    "set-i-mig": ("min=2 max=100", ""),
    "baccarat-banque": ("min=5", "f12 1000 space"),
}


@pytest.fixture
def at(casino, qapp):
    """A dealer at a table of a game, after some keys."""
    opened = []

    def start(game, keys=""):
        rules, seating = TABLES[game]
        opened.append(Driver(casino, casino.open_table("T1", game, rules)))
        return opened[0].press(f"{seating} {keys}")

    yield start
    opened[0].__exit__()
