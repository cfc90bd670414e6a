"""What the reports say beyond the ledger's totals."""

from datetime import date
from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.hands.play import TakeBack
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.floor.tables.tip_pool import shares
from dealer_console.reports.printing import print_out
from dealer_console.reports.source import ReportOptions
from tests.disputed import RED_DOG
from tests.reports.papers import DAY, WEEK, build, figures, pages, text

LOST = "bet 1 100; deal 4 J; deal 2"


def test_the_morning_pack_is_yesterdays_with_bookmarks(casino):
    table = RED_DOG.played(casino)
    casino.wait(hours=11)
    casino.close_table(table, change_shift=True)

    made = print_out(casino.service, build("pack", ReportOptions()))

    read = PdfReader(BytesIO(made.pdf))
    marks = [mark for mark in read.outline if not isinstance(mark, list)]
    assert made.file_name == "morning-pack-2026-10-24.pdf"
    assert [mark.title for mark in marks] == [
        "Shift report",
        "Master game sheet",
        "Cage sheet",
        "Exceptions",
    ]
    assert [mark.title.split(" · ")[0] for mark in read.outline[1]] == ["All tables", "RD1"]
    for mark in marks:
        assert mark.title in pages(made.pdf)[read.get_destination_page_number(mark)]


def test_the_day_has_money_between_shifts_the_cage_and_unfinished_shifts(casino):
    casino.do(OpenCage(1_000_00, {100_00: 100}), "cashier", "pit_boss")
    table = RED_DOG.played(casino)
    casino.close_table(table)
    casino.wait(minutes=5)
    casino.do(SignIn(table))
    casino.do(OpenShift(table, {5_00: 813}), "dealer", "pit_boss")
    casino.do(CountCage(997_00, {100_00: 60}), "cashier", "pit_boss")
    casino.do(CloseCage(), "cashier", "pit_boss")

    day = figures(casino.service, "day")

    assert day["totals"]["win"] == "75.00"
    assert [one["amount"] for one in day["between_shifts"]] == ["-10.00"]
    assert (day["cage_variance"], day["result"]) == ("-3.00", "62.00")
    assert [one["state"] for one in day["unfinished"]] == ["uncounted", "open"]
    page = text(casino.service, build("day"))
    assert "The cage's variance −3.00 Total 62.00" in page
    assert "Still open, so left out RD1" in page


def test_the_band_for_chance_is_two_standard_deviations(casino):
    table = casino.open_table()

    def after(hands):
        casino.play(table, ";".join([LOST] * hands))
        casino.close_table(table, change_shift=True)
        totals = figures(casino.service, "trend")["totals"]
        low, mean, high = (
            float(totals[k]) for k in ("chance_low", "theoretical_win", "chance_high")
        )
        assert low < 0 < mean < high
        return high - mean, totals["within_chance"]

    (narrow, lucky), (wide, still_lucky) = after(1), after(15)

    assert abs(wide - 4 * narrow) < 0.1
    assert (lucky, still_lucky) == (True, False)
    assert "Outside" in text(casino.service, build("trend"))


def test_tips_are_shared_by_time_dealt(casino):
    table = RED_DOG.played(casino)
    casino.do(Tip(table, 10_00))
    casino.dispute(table, 1)
    casino.wait(hours=2)
    casino.do(SignIn(table), "dealer2")
    casino.play(table, "bet 1 10; deal 5", "dealer2")
    casino.do(TakeBack(table), "dealer2")
    casino.play(table, "deal 4 5; " + LOST, "dealer2")
    casino.wait(hours=1)
    casino.close_table(table, dealer="dealer2")

    keys = ("dealer", "minutes", "hands_per_hour", "take_backs", "disputes", "tips", "tip_share")
    assert [
        [one[key] for key in keys] for one in figures(casino.service, "dealers")["dealers"]
    ] == [
        ["Ольга", 120, "0.5", 0, 1, "10.00", "6.67"],
        ["Dani", 60, "2.0", 1, 0, "0.00", "3.33"],
    ]


@given(st.integers(0, 10**9), st.lists(st.integers(0, 10**5), min_size=1))
def test_no_cent_of_the_pool_is_lost(pool, weights):
    parts = shares(pool, weights)

    assert sum(parts) == pool
    for part, weight in zip(parts, weights, strict=True):
        assert abs(part * sum(weights) - pool * weight) <= sum(weights)


def test_ratings_and_the_cash_log(casino):
    casino.do(OpenCage(50_000_00, {100_00: 500}), "cashier", "pit_boss")
    table, anna = casino.open_table(), casino.add_player("Núria <b>R&D", card="0042")
    casino.do(SeatPlayer(table, "1", anna))
    casino.do(BuyIn(table, "1", 3_000_00))
    casino.do(BuyIn(table, "2", 50_00))
    casino.play(table, f"{LOST}; bet 1 50; deal 4 5")
    casino.do(ServePlayer("buy-in", 7_000_00, anna), "cashier")

    report = figures(casino.service, "players")
    (rating,), (log,) = report["players"], report["cash_log"]
    assert (rating["hands"], rating["average_bet"], rating["player_net"]) == (2, "75.00", "-100.00")
    assert log["cash_in"] == "10050.00"
    assert [(one["cash_in"], one["reportable"]) for one in log["players"]] == [("10000.00", False)]

    casino.do(ServePlayer("buy-in", 50, anna), "cashier")
    assert "Núria <b>R&D · 0042 Reportable 10,000.50" in text(casino.service, build("players"))


def test_exceptions_list_open_slips_and_who_acknowledged_each_alert(casino, week):
    casino.request_slip(casino.open_table(), "fill", {25_00: 20})
    report = figures(casino.service, "exceptions")
    assert [(one["serial"], one["amount"]) for one in report["open_slips"]] == [(1, "500.00")]
    assert report["counts"]["settings"] == len(report["exceptions"]) > 0

    report, page = figures(week, "exceptions", WEEK), text(week, build("exceptions", WEEK))
    assert sum(report["counts"].values()) == len(report["exceptions"])
    assert any(alert["acknowledged_by"] for alert in report["alerts"])
    for one in (*report["exceptions"], *report["alerts"]):
        assert all(word in page for word in one["what"].split())
        assert (one.get("acknowledged_by") or "") in page


def test_the_register_has_every_dispute(demo):
    report = figures(demo, "disputes")

    (dispute,) = report["disputes"]
    assert (dispute["reference"], dispute["hand"], dispute["open"]) == ("RD1-1", 8, False)
    assert [(r["ruling"], r["signers"]) for r in dispute["rulings"]] == [("correct", ["Núria"])]
    assert dispute["claim"] in text(demo, build("disputes"))
    assert (
        figures(demo, "disputes", ReportOptions(date(2026, 1, 1), DAY.replace(day=23)))["disputes"]
        == []
    )
