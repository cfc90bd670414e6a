import pytest

from tests.ui.office import Console


@pytest.fixture
def desk(casino, qapp):
    """The pit's console, with nobody signed in yet."""
    console = Console(casino)
    console.window.resize(1280, 800)
    yield console
    console.close()
