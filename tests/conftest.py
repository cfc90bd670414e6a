import os

import pytest
from hypothesis import HealthCheck, settings

from dealer_console.paths import bundled
from dealer_console.service import pins
from dealer_console.text.language import set_language
from dealer_console.text.local import set_currency
from tests.casino import Casino
from tests.postgres import LENT_PORT, LentServer, Server
from tests.systems import WINDOWS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if WINDOWS:  # Offscreen, Qt finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(bundled("resources", "fonts")))
# Commands must buffer their output and keep their bytecode, as they do for a user.
os.environ.pop("PYTHONUNBUFFERED", None)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if WINDOWS and (posix := item.get_closest_marker("posix")):
        pytest.skip(f"Windows has no {posix.args[0]}")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test touches the user's folders, or leaves its language behind."""
    monkeypatch.setenv("DEALER_CONSOLE_HOME", str(tmp_path_factory.mktemp("home")))
    yield
    set_language("en")
    set_currency("")


@pytest.fixture(autouse=True)
def quick_pins(monkeypatch):
    """A real PIN hash takes a good part of a second, which is its purpose."""
    monkeypatch.setattr(pins, "COST", pins.PRACTICE_COST)


@pytest.fixture(scope="session")
def postgres():
    server = LentServer() if LENT_PORT in os.environ else Server()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def either_db(request, tmp_path):
    """Where to make a new database, once for each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "casino.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def casino(tmp_path):
    made = Casino(str(tmp_path / "casino.db"))
    yield made
    made.service.close()


@pytest.fixture
def either_casino(either_db):
    """A casino on SQLite, and again on PostgreSQL."""
    made = Casino(either_db)
    yield made
    made.service.close()
