import pytest

from dealer_console.files.imports import plan_import


@pytest.fixture
def plan(casino, tmp_path):
    """Plans the import of some text or bytes into the test casino."""

    def make(what, content, encoding=None):
        path = tmp_path / "list"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return plan_import(casino.service, what, path, encoding)

    return make
