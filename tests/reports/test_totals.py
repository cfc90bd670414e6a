"""On a simulated week, the reports' totals are those of the ledger export."""

from datetime import date
from decimal import Decimal

import pytest

from dealer_console.floor.core.tenders import TENDERS
from dealer_console.reports.source import ReportOptions
from tests.reports.exported import AMOUNTS, GAMES, Ledger
from tests.reports.papers import WEEK, build, document, figures, text, tiles
from tests.simulated import simulated_db

CAGE = ("cage-cash", "cage-chips")


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    read = Ledger(simulated_db(), tmp_path_factory.mktemp("export") / "ledger.csv")
    assert len(read.days) == 7
    assert all(any(shift[name] for shift in read.shifts.values()) for name in AMOUNTS)
    return read


def on(day):
    return ReportOptions(date.fromisoformat(day), date.fromisoformat(day))


def agree(reported, summed):
    assert {name: reported[name] for name in summed} == summed


def at_cage(_):
    return CAGE


def tray(row):
    return [f"float:{row['table']}"]


def number(shown):
    return Decimal(shown.replace(",", "").replace("−", "-").replace("—", "0") or 0)


def test_shift(week, ledger):
    seen = []
    for day in ledger.days:
        report = figures(week, "shift", on(day))
        agree(report["totals"], ledger.totals(day, day))
        for shift in report["tables"]:
            summed = ledger.shifts[shift["shift_id"]]
            agree(shift, {name: f"{summed[name]:.2f}" for name in (*AMOUNTS, "tip_box")})
            seen.append(shift["shift_id"])
        for period in report["periods"]:
            totals = figures(week, "shift", on(day)._replace(period=period))["totals"]
            agree(totals, ledger.totals(day, day, period=period))
    assert sorted(seen) == sorted(ledger.shifts)


def test_day_with_the_month_and_year_to_date(week, ledger):
    for day in ledger.days:
        report = figures(week, "day", on(day))
        groups = [(report["totals"], {})]
        groups += [(r, {by: r[by]}) for by in ("table", "game", "period") for r in report[f"{by}s"]]
        assert len(groups) == 11
        for group, where in groups:
            agree(group, ledger.totals(day, day, **where))
            agree(group["month_to_date"], ledger.totals(day[:7], day, **where))
            agree(group["year_to_date"], ledger.totals(day[:4], day, **where))


def test_the_cage_and_the_days_result(week, ledger):
    for day in ledger.days:
        report = figures(week, "day", on(day))

        def today(row, day=day):
            return row["gaming_day"] == day

        def shiftless(row):
            return today(row) and not row["shift_id"]

        variance = ledger.moved(["variance"], at_cage, today)
        between = ledger.moved(["opening-difference"], tray, today)
        between += ledger.moved(["opening-difference", "ruling", "debt"], at_cage, shiftless)
        between += ledger.moved(["write-off"], lambda _: ["markers"], today)
        assert Decimal(report["cage_variance"]) == variance
        assert Decimal(report["between_shifts_total"]) == between
        assert Decimal(report["result"]) == ledger.total("win", day, day) + between + variance
        for name, purpose, sign in (("buy_ins", "buy-in", -1), ("cash_outs", "cash-out", 1)):
            chips = ledger.moved([purpose], lambda _: ["cage-chips"], today)
            assert sum(Decimal(shift[name]) for shift in report["cage"]) == sign * chips


def test_trend(week, ledger):
    report = figures(week, "trend", WEEK)

    agree(report["totals"], ledger.totals())
    assert [day["gaming_day"] for day in report["days"]] == ledger.days
    assert {table["table"] for table in report["tables"]} == set(GAMES)
    for by, key in (("days", "gaming_day"), ("tables", "table"), ("games", "game")):
        for group in report[by]:
            agree(group, ledger.totals(**{key: group[key]}))


def test_dealers(week, ledger):
    report = figures(week, "dealers", WEEK)
    totals, dealers = report["totals"], report["dealers"]

    assert Decimal(totals["tips"]) == ledger.total("tips")
    assert Decimal(totals["variance"]) == ledger.total("variance")
    assert totals["shifts_with_variance"] == sum(bool(s["variance"]) for s in ledger.chosen())
    assert Decimal(report["tip_pool"]) == ledger.total("tip_box")
    assert sum(Decimal(dealer["tip_share"]) for dealer in dealers) == ledger.total("tip_box")
    assert sum(Decimal(dealer["tips"]) for dealer in dealers) == ledger.total("tips")


def test_players(week, ledger):
    log = figures(week, "players", WEEK)["cash_log"]

    def cash(row):
        return ["cage-cash", f"drop-box:{row['table']}"]

    assert [day["gaming_day"] for day in log] == ledger.days
    for day in log:

        def today(row, day=day):
            return row["gaming_day"] == day["gaming_day"]

        paper = ledger.moved(["box-count"], lambda row: [f"paper:{one}" for one in TENDERS], today)
        taken = ledger.moved(["buy-in", "repayment", "deposit"], cash, today)
        assert Decimal(day["cash_in"]) == taken - paper
        assert Decimal(day["cash_out"]) == -ledger.moved(
            ["cash-out", "return", "ruling"], cash, today
        )


def test_disputes(week, ledger):
    totals = figures(week, "disputes", WEEK)["totals"]

    paid_at_cage = ledger.moved(["ruling"], at_cage)
    assert Decimal(totals["adjustment"]) == ledger.total("adjustments") + paid_at_cage


def test_exceptions(week, ledger):
    listed = figures(week, "exceptions", WEEK)["exceptions"]

    def total(code):
        return sum(Decimal(one["amount"]) for one in listed if one["code"] == code)

    variances = [shift["variance"] for shift in ledger.chosen() if shift["variance"]]
    at_tables = [one for one in listed if one["place"] in GAMES]
    closers = [one["amount"] for one in at_tables if one["code"] == "incident-closed-variance"]
    assert variances
    assert sorted(map(Decimal, closers)) == sorted(variances)
    assert total("incident-vault") == -ledger.moved(["issue"], lambda _: ["vault"]) - ledger.moved(
        ["issue"], at_cage, lambda row: row["event"] == ledger.rows[0]["event"]
    )


def test_the_paper_says_the_same(week, ledger):
    last = ledger.days[-1]
    for name, choice, since in (("day", on(last), last), ("trend", WEEK, "")):
        shown, page = tiles(document(week, build(name, choice))), text(week, build(name, choice))
        for label in ("Win", "Drop", "Variance"):
            assert number(shown[label].text) == ledger.total(label.lower(), since, last)
            assert f"{label} {shown[label].text}" in page
