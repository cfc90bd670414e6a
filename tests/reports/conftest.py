import pytest

from dealer_console.cli import main
from dealer_console.service.service import Service
from tests.simulated import simulated_db


@pytest.fixture(scope="package")
def week():
    with Service.open(simulated_db()) as service:
        yield service


@pytest.fixture(scope="package")
def demo(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("demo") / "demo.db")
    assert main(["demo", "--db", db]) == 0
    with Service.open(db) as service:
        yield service
