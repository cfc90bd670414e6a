"""A simulated day on a floor of mixed tables, through to its reports and exports."""

import csv
import json
from decimal import Decimal

import pytest

from dealer_console.cli import main
from tests.reports.footing import sums


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("mixed") / "mixed.db")
    size = ["--tables", "3", "--days", "1", "--hands", "8"]
    assert main(["simulate", "--db", path, "--games", "red-dog,counted", *size]) == 0
    return path


def report(db, capsys, name):
    capsys.readouterr()
    assert main(["report", name, "--db", db, "--day", "2026-03-26", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_journal_verifies_and_the_pack_adds_up(db, tmp_path):
    assert main(["verify", "--db", db]) == 0
    pack = tmp_path / "pack.pdf"
    assert main(["report", "pack", "--db", db, "--day", "2026-03-26", "-o", str(pack)]) == 0
    found = list(sums(pack.read_bytes()))
    assert found and [one for one in found if one[1] != one[2]] == []


def test_counted_shifts_stand_in_the_day_under_their_own_name(db, capsys):
    shifts, day = report(db, capsys, "shift")["tables"], report(db, capsys, "day")
    counted = [one for one in shifts if one["recording"] == "counts"]
    assert [one["game"] for one in counted] == ["Roulette"] * 2
    for one in counted:
        assert (one["hands_net"], one["expected_closer"], one["variance"]) == (None, None, None)
        plus = sum(Decimal(one[name]) for name in ("closer", "credits", "drop", "rake_box"))
        assert Decimal(one["win"]) == plus - Decimal(one["opener"]) - Decimal(one["fills"])
    assert {one["game"] for one in day["games"]} == {"red-dog", "Roulette"}
    for parts in (shifts, day["games"], day["tables"]):
        for name in ("win", "drop", "variance"):
            assert sum(Decimal(one[name] or 0) for one in parts) == Decimal(day["totals"][name])


def test_estimated_ratings_are_kept_apart(db, capsys):
    players = report(db, capsys, "players")
    estimated = [one["estimated"] for one in players["players"] if one["estimated"]]
    assert estimated and {one["minutes"] for one in estimated} == {50}
    total = sum(Decimal(one["wagered"]) for one in estimated)
    assert total == Decimal(players["totals"]["estimated"]["wagered"])


def test_the_export_gives_each_shifts_level(db, tmp_path):
    target = tmp_path / "shifts.csv"
    assert main(["export", "shifts", "--db", db, "-o", str(target)]) == 0
    rows = csv.DictReader(target.read_text(encoding="utf-8-sig").splitlines())
    found = {(row["game"], row["recording"], row["variance"] == "") for row in rows}
    assert found == {("red-dog", "bets", False), ("Roulette", "counts", True)}
