import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from dealer_console.paths import bundled
from dealer_console.service import pins
from dealer_console.text.language import set_language
from dealer_console.text.local import set_currency
from tests.casino import Casino
from tests.postgres import LENT_PORT, LentServer, Server
from tests.simulated import SHARED_FOLDER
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


def pytest_configure(config):
    """The workers of one run inherit the folder in which they share what is slow to make."""
    if SHARED_FOLDER not in os.environ:
        folder = tempfile.TemporaryDirectory()
        os.environ[SHARED_FOLDER] = folder.name
        config.add_cleanup(folder.cleanup)


def pytest_runtest_setup(item):
    if WINDOWS and (posix := item.get_closest_marker("posix")):
        pytest.skip(f"Windows has no {posix.args[0]}")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def own_home(homes, monkeypatch):
    """No test touches the user's folders, or leaves its language behind."""
    # `mktemp` would list all the earlier tests' folders, to find the next number.
    monkeypatch.setenv("DEALER_CONSOLE_HOME", tempfile.mkdtemp(dir=homes))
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


@pytest.fixture(scope="session")
def model_casino(tmp_path_factory):
    """What each test's casino on SQLite is a copy of."""
    made = Casino(str(tmp_path_factory.mktemp("model") / "casino.db"))
    made.service.close()
    return made


@pytest.fixture(scope="session")
def model_server_casino(postgres):
    made = Casino(postgres.new_database())
    made.service.close()
    return made


@pytest.fixture
def casino(tmp_path, model_casino):
    made = Casino(shutil.copy(model_casino.db, str(tmp_path / "casino.db")), model_casino)
    yield made
    made.service.close()


@pytest.fixture
def server_casino(postgres, model_server_casino):
    made = Casino(postgres.new_database(model_server_casino.db), model_server_casino)
    yield made
    made.service.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def either_casino(request):
    """A casino on SQLite, and again on PostgreSQL."""
    return request.getfixturevalue("casino" if request.param == "sqlite" else "server_casino")
