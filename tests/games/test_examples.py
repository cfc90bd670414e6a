import json

import pytest

from dealer_console.cli import main
from tests.games.examples import RECORDS


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_every_hand_gives_its_result(record, capsys):
    main(["settle", str(record), "--json"])
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for result in results:
        assert bool(result.pop("error", None)) == (result["status"] == "refused")
    expected = record.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    assert results == [json.loads(line) for line in expected]
