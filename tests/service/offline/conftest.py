import pytest

from dealer_console.service import upkeep
from tests.faults.relay import Relay
from tests.outpost import Outpost


@pytest.fixture
def casino(server_casino):
    """On a server, and verified after every test."""
    yield server_casino
    findings = upkeep.verify(server_casino.service.database)
    assert (findings.faults, findings.notices) == ([], [])


@pytest.fixture
def post_at(casino, postgres):
    made = []

    def post(table):
        made.append(Outpost(casino, table, relay))
        return made[-1]

    with Relay(postgres.port) as relay:
        yield post
        for one in made:
            one.service.close()


@pytest.fixture
def table(casino):
    return casino.open_table()


@pytest.fixture
def post(post_at, table):
    """Ольга's console at an open Red Dog table."""
    return post_at(table)
