import pytest


@pytest.fixture
def desk(office):
    """The pit's console, with nobody signed in yet."""
    return office
