from datetime import date

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.records import Debt
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import BeginCount
from dealer_console.reports.document import Chart
from dealer_console.reports.source import ReportOptions
from tests.disputed import BANQUE, BRAG, RED_DOG
from tests.reports.papers import THAT_DAY, blocks, build, document, figures, printed, rows, text

LAST = ReportOptions(last=True)


def test_the_worked_shift_shows_its_arithmetic(demo):
    page = text(demo, build("shift"))

    for line in (
        "Casino del Port",
        "RD1 · Red Dog Gaming day 24 Oct 2026 · Night",
        "24 Oct 2026 22:00",
        "25 Oct 2026 05:30",
        "Opener 4,000.00 + Fills 1,000.00 − Credits 500.00 − Buy-ins 800.00 "
        "+ Net of the hands −340.00 + Adjustments 0.00 = Expected closer 3,360.00 "
        "Closer 3,325.00 = Variance (closer less expected) −35.00",
        "Closer 3,325.00 + Credits 500.00 + Drop 800.00 + Rake box 0.00 − Opener 4,000.00 "
        "− Fills 1,000.00 = Win −375.00",
        "Hold −46.9%",
        "25 60 1,500.00 66 1,650.00",
        "Fill · Void",
        "RD1-1 8 Correct Núria 225.00",
        "Closed with a variance",
        "Núria, <b>R&D, Ольга",
        "Dealer Ольга Supervisor Núria Manager",
    ):
        assert line in page


def test_it_bears_the_closers_place_in_the_journal(demo):
    (shift,) = demo.query(lambda repository: repository.find(Shift))
    sealed = demo.query(lambda repository: repository.event_hash(shift.table_id, shift.last_event))

    line = f"Stream {shift.table_id}, event {shift.last_event} {sealed}"
    assert line in text(demo, build("shift"))
    assert figures(demo, "shift")["tables"][0]["closer_event"]["hash"] == sealed


def test_the_chart_follows_the_float(demo):
    (chart,) = blocks(document(demo, build("shift")), Chart)
    path, counts = ([cents // 100 for _, cents in series.points] for series in chart.series)

    remaining = iter(path)
    steps = (4000, 3200, 3155, 2770, 3770, 4070, 3850, 4010, 4085, 3585, 3360, 3325)
    assert all(step in remaining for step in steps)
    assert counts == [4000, 3325]


def test_only_practice_is_marked_as_practice(demo, casino):
    casino.close_table(casino.open_table())

    assert all("PRACTICE" in page for page in printed(demo, build("pack")))
    assert "PRACTICE" not in text(casino.service, build("pack"))


def test_an_open_shift_is_interim_and_its_result_is_unknown(casino):
    RED_DOG.played(casino)
    report = figures(casino.service, "shift")

    (shift,) = report["tables"]
    assert report["interim"]
    assert (shift["expected_closer"], shift["hands"]) == ("4075.00", 1)
    assert {shift[key] for key in ("closer", "variance", "drop", "win", "hold_percent")} == {None}
    for name in ("shift", "day", "trend", "dealers"):
        assert all("INTERIM" in page for page in printed(casino.service, build(name)))


def test_a_blind_count_is_not_given_away(casino):
    table = RED_DOG.played(casino)
    assert "4,075.00" in text(casino.service, build("pack"))

    casino.do(BeginCount(table))

    assert "4,0" not in text(casino.service, build("pack"))
    assert figures(casino.service, "shift")["tables"][0]["expected_closer"] is None


def test_the_win_is_provisional_until_the_boxes_are_counted(casino):
    table = RED_DOG.played(casino)
    casino.do(BuyIn(table, "1", 300_00))
    casino.close_table(table)

    def now():
        (shift,) = figures(casino.service, "shift")["tables"]
        return shift["win"], shift["drop"], shift["provisional"]

    assert now() == ("75.00", None, True)
    assert "* Provisional" in text(casino.service, build("shift"))
    casino.do(CountBoxes(table, casino.shift(table).id, 290_00, 0, 0), "cashier", "inspector")
    assert now() == ("65.00", "290.00", False)
    assert "Provisional" not in text(casino.service, build("shift"))


def test_a_ruling_after_the_close_is_an_addendum(casino):
    table = RED_DOG.played(casino)
    casino.close_table(table)
    (before,) = figures(casino.service, "shift")["tables"]
    casino.wait(days=3)

    void = RuleOn(table, casino.dispute(table, 1), Proposal("void"), "A card was exposed")
    casino.do(OpenCage(1_000_00, {25_00: 100}), "cashier", "pit_boss")
    casino.do(void, "pit_boss")
    for debt in casino.find(Debt):
        casino.do(SettleDebt(table, debt.id), "cashier")

    (after,) = figures(casino.service, "shift")["tables"]
    assert after | {"addenda": []} == before
    assert [(one["ruling"], one["adjustment"]) for one in after["addenda"]] == [("void", "-75.00")]
    page = text(casino.service, build("shift"))
    assert "see the addendum" in page
    assert "A card was exposed Settled at the cage." in page
    later = figures(casino.service, "day", ReportOptions(until=date(2026, 10, 27)))
    assert later["between_shifts_total"] == later["result"] == "-75.00"


def test_each_bankers_tenure_is_listed(casino):
    table = BANQUE.played(casino)
    for move in ("retire", "bid boris 2000", "award"):
        casino.do(MoveSeating(table, move))
    casino.close_table(table)

    tenures = rows(document(casino.service, build("shift")), "Bankers")

    listed = [[cell.text for cell in tenure.values()][1:5] for tenure in tenures]
    assert listed == [["1,000.00", "860.00", "1", "0.00"], ["2,000.00", "2,000.00", "0", "0.00"]]
    assert [tenure["Banker"].text.lower() for tenure in tenures] == ["anna", "boris"]


def test_a_player_banked_table_has_rake_and_no_hold(casino):
    table = BRAG.played(casino)
    casino.do(BuyIn(table, "1", 200_00))
    casino.close_table(table)

    totals = figures(casino.service, "shift")["totals"]

    assert (totals["win"], totals["banked_win"], totals["hold_percent"]) == ("1.00", "0.00", None)


def test_last_passes_over_a_period_that_is_still_open(casino):
    first, second = casino.open_table(), casino.open_table("RD2", dealer="dealer2")
    with pytest.raises(Refusal, match="report-none-closed"):
        figures(casino.service, "shift", LAST)
    casino.wait(hours=9)
    casino.close_table(first, change_shift=True)
    casino.close_table(second, dealer="dealer2")

    report = figures(casino.service, "shift", LAST)

    assert (report["gaming_day"], report["periods"]) == ("2026-10-24", ["Night"])
    assert [shift["table"] for shift in report["tables"]] == ["RD1", "RD2"]
    alone = printed(casino.service, build("shift", THAT_DAY._replace(table="rd2")))
    assert "RD2 · Red Dog" in alone[0]
    assert "RD1" not in " ".join(alone)


def test_it_is_written_in_the_venues_language(casino):
    casino.close_table(RED_DOG.played(casino))
    casino.change_settings(language="ru")

    page = text(casino.service, build("shift"))

    assert "4 075,00" in page
    assert "24 окт. 2026" in page
    assert figures(casino.service, "shift")["totals"]["closer"] == "4075.00"
