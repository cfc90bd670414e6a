import os

import pytest
from hypothesis import HealthCheck, settings

from dealer_console.text.language import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test touches the user's folders, or leaves its language behind."""
    monkeypatch.setenv("DEALER_CONSOLE_HOME", str(tmp_path_factory.mktemp("home")))
    yield
    set_language("en")
