import tempfile
from collections import Counter
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.record import read_record
from dealer_console.files import write_xlsx
from dealer_console.files.exports import export
from dealer_console.floor.disputes.handling import RaiseDispute
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.tables.shifts import BeginCount
from dealer_console.service.service import Service
from dealer_console.text.language import speaking
from tests.files.sheets import read_csv
from tests.simulated import simulated_db

HAND = "bet 1 10; deal 4; deal J; deal 9"


@pytest.fixture
def week():
    with Service.open(simulated_db()) as service:
        yield service


@pytest.fixture
def exported(tmp_path):
    def run(service, name, *days, **options):
        export(service, name.split(".")[0], tmp_path / name, *days, **options)
        return read_csv(tmp_path / name) if name.endswith(".csv") else tmp_path / name

    return run


def test_the_ledger_adds_up_to_every_shift(week, exported):
    sums = Counter()
    for row in exported(week, "ledger.csv"):
        assert Decimal(row["amount"]) > 0
        for account, sign in ((row["target"], 1), (row["source"], -1)):
            sums[row["shift_id"], account, row["purpose"]] += sign * Decimal(row["amount"])
    shifts = exported(week, "shifts.csv")
    assert len(shifts) >= 28
    for shift in shifts:
        for column, account, purpose, sign in (
            ("fills", "float", "fill", 1),
            ("credits", "float", "credit", -1),
            ("buy_ins", "float", "buy-in", -1),
            ("hands_net", "float", "hand", 1),
            ("adjustments", "float", "adjustment", 1),
            ("variance", "float", "variance", 1),
            ("rake", "rake-box", "rake", 1),
            ("tips", "tip-box", "tip", 1),
            ("drop", "drop-box", "box-count", -1),
        ):
            summed = sums[shift["shift_id"], f"{account}:{shift['table']}", purpose]
            assert sign * summed == Decimal(shift[column]), column


@pytest.mark.parametrize("name", ["shifts.csv", "ledger.csv", "disputes.csv"])
def test_a_range_holds_just_its_gaming_days(week, exported, name):
    everything = exported(week, name)
    some = exported(week, name, date(2026, 3, 27), date(2026, 3, 29))
    assert 0 < len(some) < len(everything)
    assert some == [row for row in everything if "2026-03-27" <= row["gaming_day"] <= "2026-03-29"]
    assert exported(week, name, date(2030, 1, 1)) == []


@pytest.mark.parametrize("what", ["shifts", "ledger", "disputes"])
def test_the_workbook_has_the_same_values_as_numbers_and_dates(week, exported, what):
    night = date(2026, 3, 28)  # The clocks go forward.
    texts = exported(week, f"{what}.csv", night, night)
    header, *rows = load_workbook(exported(week, f"{what}.xlsx", night, night)).active.values
    assert list(header) == list(texts[0])
    for row, text in zip(rows, texts, strict=True):
        for name, value in zip(header, row, strict=True):
            if not text[name]:
                assert value is None
            elif name == "gaming_day":
                assert value == datetime.fromisoformat(text[name])
            elif name == "at" or name.endswith("_at"):
                local = value.replace(tzinfo=ZoneInfo("Europe/Madrid"))
                assert local == datetime.fromisoformat(text[name])
            elif text[name] in ("true", "false"):
                assert value is (text[name] == "true")
            elif name != "seat" and text[name].lstrip("-").replace(".", "").isdigit():
                assert value == float(text[name])
            else:
                assert value == text[name]


def test_a_hand_is_exported_as_it_stood_when_its_shift_closed(casino, exported):
    table = casino.open_table()
    casino.play(table, f"{HAND}; {HAND}")

    def correct(hand):
        losing = Proposal("correct", entries=("bet 1 10", "deal 4 J K"))
        casino.do(RuleOn(table, casino.dispute(table, hand), losing, "Camera"), "pit_boss")

    correct(1)
    casino.close_table(table)
    correct(2)
    record = exported(casino.service, "hands.txt").read_text().splitlines()
    assert [one.hand.settlement.net["house"] for one in read_record(record)] == [10_00, -10_00]
    assert exported(casino.service, "shifts.csv")[0]["hands_net"] == "0.00"


def test_hands_stay_with_their_shift_whatever_the_clock_does(either_casino, exported):
    casino, day = either_casino, date(2026, 10, 24)
    table = casino.open_table()
    for days in (1, -3, 2):
        casino.wait(days=days)
        casino.play(table, HAND)
    casino.play(table, "bet 1 10")
    record = exported(casino.service, "hands.txt", day, day).read_text()
    assert [line.split()[5] for line in record.splitlines() if "#" in line] == ["1,", "2,", "3,"]
    ledger = exported(casino.service, "ledger.csv", day, day)
    assert [row["amount"] for row in ledger if row["purpose"] == "hand"] == ["10.00"] * 3


def test_what_is_unknown_is_empty_and_a_blind_count_stays_blind(casino, exported):
    table = casino.open_table()
    (row,) = exported(casino.service, "shifts.csv")
    assert [row[key] for key in ("opener", "rake", "closer", "win")] == ["4000.00", "0.00", "", ""]
    casino.do(BeginCount(table))
    assert exported(casino.service, "shifts.csv")[0]["expected_closer"] == ""


@pytest.mark.parametrize("text", ["=1+1", "+34 600", "-5", "@SUM(A1)", '=A1,"x"\nb'])
def test_text_that_looks_like_a_formula_stays_text(casino, exported, text):
    table = casino.open_table("=RD")
    casino.do(RaiseDispute(table, None, claim=text), "pit_boss")
    (row,) = exported(casino.service, "disputes.csv")
    assert (row["table"], row["claim"]) == ("'=RD", f"'{text}")
    cell = load_workbook(exported(casino.service, "disputes.xlsx")).active["H2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)


def test_a_workbook_takes_any_text_and_more_rows_than_a_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(write_xlsx, "SHEET_ROWS", 2)
    texts = ["a\x01\uffffb", "#N/A", "<b>&", "007", "_x0041_"]
    write_xlsx.write_xlsx(tmp_path / "a.xlsx", ["text"], [[one] for one in texts], "notes", "UTC")
    book = load_workbook(tmp_path / "a.xlsx")
    assert {sheet.title: [value for (value,) in sheet.values] for sheet in book} == {
        "notes": ["text", "a\ufffd\ufffdb", "#N/A"],
        "notes 2": ["text", "<b>&", "007"],
        "notes 3": ["text", "_x005F_x0041_"],
    }
    assert book["notes"]["A3"].data_type == "s"


def test_it_is_the_same_in_every_language(week, exported):
    with speaking("ru"):
        in_russian = exported(week, "disputes.csv")
    assert in_russian == exported(week, "disputes.csv")


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", ["hands.txt", "ledger.csv", "ledger.xlsx"])
def test_stopping_leaves_the_old_file_and_nothing_else(either_casino, tmp_path, monkeypatch, name):
    either_casino.play(either_casino.open_table(), HAND)
    (folder := tmp_path / "out").mkdir()
    (folder / name).write_text("old")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))

    def stop(done, total):
        raise Refusal("work-stopped")

    with pytest.raises(Refusal, match="work-stopped"):
        export(either_casino.service, name.split(".")[0], folder / name, progress=stop)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {name: "old"}
    assert export(either_casino.service, "shifts", folder / "next.csv") == 1
