import gzip
import json

import pytest

from dealer_console.service import upkeep
from dealer_console.service.pins import authenticate
from dealer_console.service.service import Service
from dealer_console.store.location import Location
from dealer_console.store.schema import FORMATS
from tests.formats.make import FOLDER, figures


def assert_whole(db, name):
    with Service.open(db) as service:
        assert service.database.format() == FORMATS[-1]
        findings = upkeep.verify(service.database)
        assert (findings.faults, findings.notices) == ([], [])
        assert service.query(figures) == json.loads((FOLDER / f"{name}.json").read_text())
        assert authenticate(service, "4", "4444").name == "Lucía Romero"


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_restores_and_opens_whole(name, either_db, tmp_path):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress((FOLDER / f"{name}.db.gz").read_bytes()))
    upkeep.restore(old, Location.of(either_db))
    assert_whole(either_db, name)
    assert_whole(old, name)
