import io
import json
import os
import subprocess
import sys
import tracemalloc

import pytest

from dealer_console.cli import main
from tests.games.examples import RECORDS

WON = "game red-dog\nbet 1 10\ndeal 4h Jc 9s\n"
OLGA = (
    "game baccarat-banque\nbank 50\nbet Ольга left 5\n"
    "stand left\nstand right\nstand bank\nshow left 2 2\nshow right 3 3\nshow bank A 2\n"
)


@pytest.fixture
def settle(tmp_path, capsys):
    def run(data, *flags):
        path = tmp_path / "hands.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return main(["settle", str(path), *flags]), *capsys.readouterr()

    return run


def test_json_for_each_ending(settle):
    status, out, err = settle(f"{WON}{WON}close\ngame brag\ngame\n", "--json")
    assert (status, err) == (1, "")
    settled, late, unfinished, nameless = map(json.loads, out.splitlines())
    net = {"1": "10.00", "house": "-10.00"}
    assert settled == {"game": "red-dog", "status": "settled", "net": net, "flags": []}
    error = "The hand is already settled."
    assert late == {"game": "red-dog", "status": "refused", "line": 7, "error": error}
    assert unfinished == {"game": "brag", "status": "open"}
    assert (nameless["game"], nameless["line"]) == (None, 9)


@pytest.mark.parametrize(("text", "status"), [("", 0), ("# none\n", 0), (WON, 0), ("game brag", 1)])
def test_exit_status(settle, text, status):
    assert settle(text)[0] == status


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read(tmp_path, capsys, name):
    assert main(["settle", str(tmp_path / name)]) == 2
    assert f"Cannot read {tmp_path / name}" in capsys.readouterr().err


def test_the_story_of_a_hand(settle):
    assert settle(OLGA)[1].splitlines() == [
        "Hand 1, line 1: Baccarat Banque",
        "  Left: 2 2",
        "  Right: 3 3",
        "  Bank: A 2",
        "  Bank 3. Left wins with 4. Right wins with 6",
        "    Ольга           +5.00  Left has 4, above the bank's 3, and wins even money.",
        "  Net: Ольга +5.00; Bank −5.00",
        "  Flagged: A side drew or stood against the rule",
        "",
    ]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_every_example_is_told(settle, record):
    out = settle(record.read_bytes())[1]
    results = record.with_suffix(".jsonl").read_text(encoding="utf-8")
    assert out.count("\n\n") == len(results.splitlines())
    assert out.count("Refused at line") == results.count('"refused"')


def test_a_code_page_is_noticed_beside_the_results_and_can_be_named(settle):
    expected = settle(OLGA, "--json")[1]
    status, out, err = settle(OLGA.replace("\n", "\r\n").encode("cp1251"), "--json")
    assert (status, out) == (0, expected)
    assert "Windows-1251" in err
    assert settle(OLGA.encode("cp866"), "--json", "--encoding", "cp866") == (0, expected, "")
    assert settle(OLGA, "--encoding", "ascii")[0] == 2


def test_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(WON.encode("utf-16"))))
    assert main(["settle", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["net"]["1"] == "10.00"


def test_a_huge_line_is_refused_without_being_held(settle):
    data = f"game red-dog\nbet 1 {'9' * 20_000_000}\n{WON}".encode()
    tracemalloc.start()
    out = settle(data, "--json")[1]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    refused, settled = map(json.loads, out.splitlines())
    assert (refused["line"], settled["status"]) == (2, "settled")
    assert peak < len(data) / 4


def test_as_a_process_it_stays_light_and_needs_no_utf_8_terminal():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "dealer_console", "settle", "-"],
        input=OLGA.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert done.returncode == 0
    assert b"Bank -5.00" in done.stdout
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "argparse" in imported
    assert not imported & {"PySide6", "sqlalchemy", "sqlite3", "pydantic", "babel"}
