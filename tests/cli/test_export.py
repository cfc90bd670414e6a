import json
import os
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest

from dealer_console.cli import main
from tests.files.sheets import read_csv
from tests.simulated import simulated_db
from tests.systems import with_a_small_disk


def export(what, path, *more):
    return main(["export", what, "-o", str(path), "--db", simulated_db(), *more])


def test_settling_the_exported_hands_gives_every_shifts_net_and_rake(tmp_path, capsys):
    hands, shifts = tmp_path / "hands.txt", tmp_path / "shifts.csv"
    assert export("hands", hands) == export("shifts", shifts) == 0
    capsys.readouterr()
    assert main(["settle", str(hands), "--json"]) == 0
    results = map(json.loads, capsys.readouterr().out.splitlines())
    sums = Counter()
    for shift, result in zip(re.findall(r"shift (\S+)\n", hands.read_text()), results, strict=True):
        house_banked = result["game"] in ("red-dog", "set-i-mig") and "bank" not in result["net"]
        house = Decimal(result["net"].get("house", 0))
        sums[shift, "hands_net" if house_banked else "rake"] += house
        sums[shift, "hands"] += 1
    rows = read_csv(shifts)
    for column in ("hands_net", "rake", "hands"):
        stated = [Decimal(row[column]) for row in rows]
        assert any(stated)
        assert [sums[row["shift_id"], column] for row in rows] == stated


def test_days_without_play_give_a_record_that_settle_calls_empty(tmp_path, capsys):
    assert export("hands", tmp_path / "hands.txt", "--day", "2030-01-01") == 0
    assert main(["settle", str(tmp_path / "hands.txt")]) == 0
    out, err = capsys.readouterr()
    assert out.endswith("Hands: 0.\n")
    assert err == "dealer-console: The record holds no hands.\n"


def test_shifts_have_the_keys_and_values_of_the_report(tmp_path, capsys):
    db, path = str(tmp_path / "demo.db"), tmp_path / "shifts.csv"
    main(["demo", "--db", db])
    assert main(["export", "shifts", "-o", str(path), "--db", db, "--day", "2026-10-24"]) == 0
    assert capsys.readouterr().out.endswith(f"Wrote {path}. Rows: 1.\n")
    main(["report", "shift", "--last", "--json", "--db", db])
    (reported,) = json.loads(capsys.readouterr().out)["tables"]
    assert path.read_bytes().startswith(b"\xef\xbb\xbfgaming_day,period,")
    (row,) = read_csv(path)
    assert row == {key: json.dumps(reported[key]).strip('"') for key in row}
    assert (row["variance"], row["win"], row["hold_percent"]) == ("-35.00", "-375.00", "-46.9")


@pytest.mark.parametrize(
    ("what", "name", "more", "message"),
    [
        ("ledger", "no/ledger.csv", "", "there is no such folder"),
        ("hands", "hands.xlsx", "", "cannot be exported as .xlsx"),
        ("shifts", "shifts.xls", "", "cannot be exported as .xls"),
        ("shifts", "s.csv", "--from 2026-04-01 --to 2026-03-01", "is after the last"),
        ("shifts", "s.csv", "--db {}/missing.db", "missing.db"),
    ],
)
def test_a_refusal_makes_no_file(tmp_path, capsys, what, name, more, message):
    assert export(what, tmp_path / name, *more.format(tmp_path).split()) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["ledger.csv", "ledger.xlsx"])
@pytest.mark.posix("limit on file sizes")
def test_a_full_disk_is_told_and_leaves_no_file(tmp_path, name):
    command = ["export", "ledger", "-o", tmp_path / name, "--db", simulated_db()]
    ran = subprocess.run(
        [sys.executable, "-B", "-m", "dealer_console", *command],
        preexec_fn=with_a_small_disk(50_000),
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    said = f"dealer-console: Cannot write {tmp_path / name}: the disk is full.\n"
    assert (ran.returncode, ran.stderr) == (2, said)
    assert not list(tmp_path.iterdir())


def test_progress_shows_only_on_a_terminal(tmp_path, capsys, monkeypatch):
    export("shifts", tmp_path / "a.csv")
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    export("shifts", tmp_path / "a.csv")
    assert re.search(r"\rExporting 0%.*\rExporting 9\d%", capsys.readouterr().err)
