import json
import subprocess
import sys

import pytest

from dealer_console.cli import main
from dealer_console.reports.catalogue import REPORTS
from tests.disputed import RED_DOG
from tests.reports.papers import pages
from tests.systems import with_a_small_disk

WORKED_SHIFT = {
    "table": "RD1",
    "game": "red-dog",
    "minutes": 510,
    "hands": 8,
    "opener": "4000.00",
    "fills": "1000.00",
    "credits": "500.00",
    "buy_ins": "800.00",
    "hands_net": "-340.00",
    "adjustments": "0.00",
    "rake": "0.00",
    "tips": "10.00",
    "expected_closer": "3360.00",
    "closer": "3325.00",
    "variance": "-35.00",
    "drop": "800.00",
    "rake_box": "0.00",
    "win": "-375.00",
    "hold_percent": "-46.9",
    "provisional": False,
}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("demo") / "demo.db")
    assert main(["demo", "--db", db]) == 0
    return db


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def report(db, words, *more):
    try:
        return main(["report", *words.split(), *map(str, more), "--db", str(db)])
    except SystemExit as misuse:
        return misuse.code


def test_the_demo_gives_the_figures_of_the_worked_shift(either_db, capsys):
    main(["demo", "--db", either_db])
    capsys.readouterr()

    assert report(either_db, "shift --last --json") == 0

    said = json.loads(capsys.readouterr().out)
    (table,) = said["tables"]
    assert said["gaming_day"] == "2026-10-24"
    assert {key: table[key] for key in WORKED_SHIFT} == WORKED_SHIFT


@pytest.mark.parametrize("name", REPORTS)
def test_each_report_is_a_pdf_and_json(demo, name, folder, capsys):
    assert report(demo, f"{name} --last --paper letter -o", folder / "r.pdf") == 0
    assert report(demo, f"{name} --day 2026-10-24 --json") == 0

    assert "24 Oct 2026" in pages((folder / "r.pdf").read_bytes())[0]
    assert "2026-10-24" in json.loads(capsys.readouterr().out).values()


def test_json_is_the_same_in_every_language(casino, capsys):
    casino.close_table(RED_DOG.played(casino), 3_000_00, "Short")
    casino.wait(days=1)
    report(casino.db, "pack --day 2026-10-24 --json")
    english = capsys.readouterr().out

    casino.change_settings(language="es")

    assert report(casino.db, "pack --day 2026-10-24 --json") == 0
    assert capsys.readouterr().out == english


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("shift --table RD9", "There is no table “RD9”. The tables are: RD1."),
        ("shift --period Noon", "There is no period “Noon”."),
        ("day --day 24/10/2026", "write it like 2026-10-24"),
        ("trend --from 2026-10-25 --to 2026-10-24", "25 Oct 2026, is after the last"),
        ("trend --from 1990-01-01 --to 2026-10-24", "at most 3,660 days"),
        ("trend --day 2026-10-24 --to 2026-10-25", "either --day, or --from and --to"),
    ],
)
def test_a_wrong_choice_is_explained(demo, words, why, folder, capsys):
    assert report(demo, words, "-o", folder / "r.pdf") == 2

    assert why in capsys.readouterr().err
    assert not list(folder.iterdir())


def test_with_no_closed_shift_the_data_says_no(casino, capsys):
    assert report(casino.db, "shift --last --json") == 1
    assert "No such shift has closed yet" in capsys.readouterr().err


def test_it_creates_no_database_and_no_folder(demo, folder, capsys):
    assert report(folder / "none.db", "shift --last --json") == 2
    assert report(demo, "shift --last -o", folder / "none" / "r.pdf") == 2

    assert "r.pdf" in capsys.readouterr().err
    assert not list(folder.iterdir())


@pytest.mark.posix("limit on file sizes")
def test_a_full_disk_leaves_the_old_file_as_it_was(demo, folder):
    old = folder / "r.pdf"
    old.write_text("yesterday's")

    limit = with_a_small_disk(40_000)
    command = [sys.executable, "-B", "-m", "dealer_console", "report", "pack", "--db", demo]
    ran = subprocess.run(
        [*command, "-o", old], preexec_fn=limit, capture_output=True, text=True, check=False
    )

    assert ran.returncode == 2
    assert "full" in ran.stderr
    assert list(folder.iterdir()) == [old]
    assert old.read_text() == "yesterday's"
