"""Whoever has only the paper can check it."""

import re
from datetime import date
from decimal import Decimal

import pytest

from dealer_console.files.exports import export
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.records import Debt, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.floor.venue.records import USUAL_CHIPS
from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.printing import print_out
from dealer_console.reports.source import ReportOptions
from tests.files.sheets import read_csv
from tests.reports.footing import number, percent, sums
from tests.reports.papers import WEEK, build, figures, text

WITHOUT_SUMS = {"barred", "exceptions"}
CHOSEN = {"reportable": ReportOptions(until=WEEK.since)}
FIGURE = r"(−?[\d,.]+)\*?"


@pytest.mark.parametrize("name", sorted(REPORTS.keys() - WITHOUT_SUMS - {"pack"}))
def test_the_printed_rows_and_totals_add_up(week, name):
    found = list(sums(print_out(week, build(name, CHOSEN.get(name, WEEK))).pdf))

    assert [one for one in found if one[1] != one[2]] == []
    kinds = {what.split()[0] for what, _, printed in found if printed}
    usual = {"day": {"_columns", "_across", "_cage"}, "shift": {"_columns", "_across", "_steps"}}
    assert kinds >= usual.get(name, {"_columns"})


@pytest.mark.parametrize("name", ["day", "shift", "trend"])
def test_a_hold_stands_only_beside_the_figures_that_it_was_made_from(week, name):
    page, totals = text(week, build(name, WEEK)), figures(week, name, WEEK)["totals"]
    tiles = re.findall(
        f"Win(?: for hold)? {FIGURE} Drop(?: for hold)? {FIGURE} Hold {FIGURE}%", page
    )

    assert "Win for hold" in page
    assert tiles
    for win, drop, hold in (map(number, one) for one in tiles):
        assert percent(win, drop) == hold
    win, drop, hold = (Decimal(totals[f"hold_{key}"]) for key in ("win", "drop", "percent"))
    assert percent(win, drop) == hold
    assert totals["hold_win"] != totals["win"]


def test_the_month_and_the_year_add_up_the_days_results(week):
    days = [date(2026, 3, day) for day in range(26, 32)] + [date(2026, 4, 1)]
    reports = [figures(week, "day", ReportOptions(day, day)) for day in days]
    results = [Decimal(one["result"]) for one in reports]
    march, april = reports[-2]["totals"], reports[-1]["totals"]

    assert Decimal(march["month_to_date"]["result"]) == sum(results[:-1])
    assert Decimal(april["month_to_date"]["result"]) == results[-1]
    assert Decimal(april["year_to_date"]["result"]) == sum(results)
    assert april["year_to_date"]["result"] != april["year_to_date"]["win"]
    for cage in (shift for one in reports for shift in one["cage"]):
        added = sum(
            Decimal(cage[key]) for key in ("opener", "credits", "vault", "rulings", "other")
        )
        assert added - Decimal(cage["fills"]) == Decimal(cage["expected_closer"])


def test_every_variance_is_listed_with_its_day_and_judged_by_the_threshold_of_its_time(casino):
    small, large = casino.open_table(), casino.open_table("RD2", dealer="dealer2")
    casino.close_table(small, 4_025_00)
    casino.wait(hours=12)
    casino.close_table(large, 3_974_00, "Unknown", dealer="dealer2")
    casino.wait(hours=1)
    casino.change_settings(thresholds=Thresholds(variance=1_00))

    report, page = figures(casino.service, "exceptions"), text(casino.service, build("pack"))

    listed = [one for one in report["exceptions"] if one["kind"] == "variance"]
    assert [(one["amount"], one["over_threshold"]) for one in listed] == [
        ("25.00", False),
        ("-26.00", True),
    ]
    assert report["counts"]["variance"] == 2
    assert "Variances 2" in page
    assert "RD2 Closed with a variance · OVER THE THRESHOLD" in page
    assert "RD1 Closed with a variance · OVER" not in page


def test_a_paid_debt_is_in_its_disputes_adjustment_and_the_ledger_names_players(casino, tmp_path):
    casino.do(OpenCage(1_000_00, {25_00: 100}), "cashier", "pit_boss")
    table, anna = casino.open_table(), casino.add_player()
    casino.do(BuyIn(table, "1", 100_00))
    casino.do(SeatPlayer(table, "1", anna))
    casino.play(table, "bet 1 25; bet 4 50; deal 9 K; deal 2")
    owed = Proposal("void", exchanges=(Exchange("1", owed=True), Exchange("4", now=50_00)))
    casino.do(RuleOn(table, casino.dispute(table, 1), owed, "Exposed card"), "pit_boss")
    before = Decimal(figures(casino.service, "disputes")["totals"]["adjustment"])

    casino.do(SettleDebt(table, casino.find(Debt)[0].id), "cashier")

    register = figures(casino.service, "disputes")
    export(casino.service, "disputes", tmp_path / "disputes.csv")
    export(casino.service, "ledger", tmp_path / "ledger.csv")
    [row], ledger = read_csv(tmp_path / "disputes.csv"), read_csv(tmp_path / "ledger.csv")
    assert figures(casino.service, "day")["between_shifts_total"] == "-25.00"
    assert row["adjustment"] == register["totals"]["adjustment"] == f"{before - 25:.2f}"
    assert register["disputes"][0]["adjustment"] == row["adjustment"]
    for line in ledger:
        accounts = line["source"], line["target"]
        if "seat:RD1:1" in accounts or line["purpose"] == "debt":
            assert (line["player"], line["player_number"]) == ("Anna Puig", "1")
        elif "seat:RD1:4" in accounts or line["purpose"] == "issue":
            assert line["player"] == ""
    assert {line["purpose"] for line in ledger if line["player"]} >= {"buy-in", "hand", "debt"}


def test_yen_print_without_decimals_and_keep_two_for_programs(casino):
    casino.change_settings(currency="JPY", chips=USUAL_CHIPS[:-1])
    table = casino.add_table(rules="min=5 max=200 chip=1")
    casino.do(SignIn(table))
    casino.do(OpenShift(table, {100_00: 40}), "dealer", "pit_boss")
    casino.do(BuyIn(table, "1", 1_500_00))
    casino.do(CountTray(table, "closer", {100_00: 25}), "dealer", "pit_boss")
    casino.do(CloseShift(table), "dealer", "pit_boss")

    assert "Buy-ins 1,500 +" in text(casino.service, build("shift"))
    assert figures(casino.service, "shift")["totals"]["buy_ins"] == "1500.00"
