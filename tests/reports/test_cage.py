"""The cage sheet, statements and ageing of a simulated week, against the ledger export."""

import gzip
from collections import Counter, defaultdict
from datetime import date, datetime
from decimal import Decimal
from functools import partial

import pytest

from dealer_console.cli import main
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.vault import CountVault
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.core.tenders import TENDERS
from dealer_console.floor.credit.commands import PrintMarker, SetCreditLimit
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.reports.counter_papers import marker_paper, receipt_paper
from dealer_console.reports.source import ReportOptions
from dealer_console.service.service import Service
from tests.formats.make import FOLDER
from tests.reports.exported import Ledger, into
from tests.reports.papers import WEEK, build, figures, text
from tests.simulated import simulated_db

HELD = {"cash": "cage-cash", "chips": "cage-chips"}


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    return Ledger(simulated_db(), tmp_path_factory.mktemp("ledger") / "ledger.csv")


def on(day):
    return ReportOptions(date.fromisoformat(day), date.fromisoformat(day))


def total(rows, *accounts):
    return sum((into(row, *accounts) for row in rows), Decimal(0))


def test_the_week_uses_every_tender(week):
    payments = week.query(lambda repository: repository.find(Payment))
    for at_cage in (False, True):
        assert {one.tender for one in payments if (one.stream == "cage") == at_cage} == set(TENDERS)
    assert {"repayment", "deposit", "return"} <= {one.kind for one in payments}


def test_every_line_of_the_cage_sheet(week, ledger):
    rows = [row for row in ledger.rows if not row["table"]]
    shifts = [one for day in ledger.days for one in figures(week, "cage", on(day))["shifts"]]
    assert len(shifts) == 14
    for shift in shifts:
        listed = {one["event"]: one for one in shift["transactions"]}
        first, last = min(listed), max(listed)
        own = [row for row in rows if first <= int(row["event"]) <= last]
        closed = _at(rows, shift)
        variances = [row for row in rows if (row["at"], row["purpose"]) == (closed, "variance")]
        for name, account in HELD.items():
            held, lines = shift[name], Counter()
            for row in own:
                lines[row["purpose"]] += into(row, account)
            before = total((row for row in rows if int(row["event"]) < first), account)
            found = total(variances, account)
            printed = Counter({one["kind"]: Decimal(one["amount"]) for one in held["lines"]})
            assert (Decimal(held["opener"]), printed) == (before, lines)
            assert Decimal(held["expected_closer"]) == before + lines.total()
            assert Decimal(held["variance"]) == found
            assert Decimal(held["closer"]) == before + lines.total() + found
            counted = sum(Decimal(one["value"]) * one["count"] for one in held["closer_count"])
            assert counted == Decimal(held["closer"])
            for event, one in listed.items():
                assert Decimal(one[name]) == total(
                    (r for r in own if int(r["event"]) == event), account
                )
        for one in shift["tenders"][:3]:
            assert Decimal(one["taken"]) - Decimal(one["paid"]) == total(
                own, f"paper:{one['tender']}"
            )


def _at(rows, shift):
    """How the ledger writes the instant of a shift's close, if anything moved then."""
    return next((row["at"] for row in rows if same_second(row, shift["closed_at"])), None)


def same_second(row, instant):
    return datetime.fromisoformat(row["at"]).replace(microsecond=0) == datetime.fromisoformat(
        instant
    )


def test_the_position_at_each_days_last_close(week, ledger):
    for day in ledger.days:
        shift = figures(week, "cage", on(day))["shifts"][-1]
        closed = datetime.fromisoformat(shift["closed_at"])
        rows = [
            r
            for r in ledger.rows
            if datetime.fromisoformat(r["at"]).replace(microsecond=0) <= closed
        ]
        vault = Counter()
        for row in rows:
            other = row["source"] if row["target"] == "vault" else row["target"]
            vault["cash" if "cash" in other or "drop" in other else "chips"] += into(row, "vault")
        places = {account for row in rows for account in (row["source"], row["target"])}
        kinds = ("float:", "rake-box:", "tip-box:", "cage-chips", "transit", "outside:chips")
        in_the_house = total(rows, *(one for one in places if one.startswith(kinds)))
        assert [Decimal(shift[f"vault_{name}"]) for name in HELD] == [vault["cash"], vault["chips"]]
        assert Decimal(shift["chips_outstanding"]) == -in_the_house - vault["chips"]
        assert Decimal(shift["markers_owed"]) == total(rows, "markers")
        assert Decimal(shift["front_money_held"]) == -total(rows, "front-money")


def accounts(ledger, until):
    """Player → the rows that moved their markers or front money."""
    found = defaultdict(list)
    for row in ledger.rows:
        if row["gaming_day"] <= until and (into(row, "markers") or into(row, "front-money")):
            found[row["player"]].append(row)
    return found


def by_label(players):
    return {one["player"]: one for one in players}


def test_every_line_of_every_statement(week, ledger):
    since = ledger.days[2]
    statements = by_label(
        figures(week, "statement", WEEK._replace(since=date.fromisoformat(since)))["players"]
    )
    kinds = set()
    for player, rows in accounts(ledger, ledger.days[-1]).items():
        owed = held = 0
        steps = []
        for row in rows:
            owed, held = owed + into(row, "markers"), held - into(row, "front-money")
            steps.append((row["gaming_day"], Decimal(row["amount"]), owed, held))
        opening = [(0, 0), *(step[2:] for step in steps if step[0] < since)][-1]
        steps = [step for step in steps if step[0] >= since]
        if steps or any(opening):
            own = statements.pop(player)
            assert tuple(map(Decimal, own["opening"].values())) == opening
            assert tuple(map(Decimal, own["closing"].values())) == (owed, held)
            assert steps == [
                (
                    e["gaming_day"],
                    abs(Decimal(e["amount"])),
                    Decimal(e["owed"]),
                    Decimal(e["front_money"]),
                )
                for e in own["entries"]
            ]
            kinds |= {entry["kind"] for entry in own["entries"]}
    assert statements == {}
    assert kinds == {"marker", "repayment", "write-off", "deposit", "draw", "return"}


@pytest.mark.parametrize("day", ["2026-03-28", "2026-04-01", "2026-04-28", "2026-06-27"])
def test_every_line_of_the_ageing_report(week, ledger, day):
    report, expected = figures(week, "ageing", on(day)), []
    players = by_label(report["players"])
    for player, rows in accounts(ledger, day).items():
        issued = [row for row in rows if row["purpose"] == "buy-in" and into(row, "markers") > 0]
        left, bands = total(rows, "markers"), [0] * 4
        for row in reversed(issued):  # The oldest are settled first, so the newest are still owed.
            if owed := min(left, Decimal(row["amount"])):
                age = (date.fromisoformat(day) - date.fromisoformat(row["gaming_day"])).days
                expected.append((player, age, owed))
                bands[(age > 30) + (age > 60) + (age > 90)] += owed
                left -= owed
        line = [*bands, sum(bands), -total(rows, "front-money")]
        if any(line):
            assert [*map(Decimal, [*players.pop(player).values()][3:])] == line
    assert players == {}
    assert expected
    assert sorted(expected) == sorted(
        (m["player"], m["days"], Decimal(m["owed"])) for m in report["markers"]
    )
    assert Decimal(report["totals"]["owed"]) == sum(owed for _, _, owed in expected)


def test_shifts_of_the_first_format_read_as_all_cash(tmp_path):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress((FOLDER / "0001.db.gz").read_bytes()))
    with Service.open(old) as service:
        pack = figures(service, "pack", on("2026-03-26"))
    nothing = dict.fromkeys(TENDERS, "0.00")
    assert len(pack["shift"]["tables"]) == 8
    for shift in pack["shift"]["tables"]:
        assert shift["drop_by_tender"] == nothing | {"cash": shift["drop"]}
        assert shift["buy_ins_by_tender"] == nothing | {"cash": shift["buy_ins"]}
    for sheet, row in zip(pack["cage"]["shifts"], pack["day"]["cage"], strict=True):
        assert sum(Decimal(sheet[name]["closer"]) for name in HELD) == Decimal(row["closer"])
        assert {one["tender"] for one in sheet["transactions"]} == {None, "cash"}


def test_a_marker_and_its_receipt(casino, capsys):
    player = casino.add_player("<b>Anna</b>")
    casino.do(OpenCage(0, {100_00: 50}), "cashier", "pit_boss")
    casino.do(SetCreditLimit(player, 900_00), "manager")
    sale = casino.do(ServePlayer("buy-in", 700_00, player, tender="marker"), "cashier", "pit_boss")
    for reprints in (0, 2):
        casino.do(PrintMarker(1), "cashier")
        marker = text(casino.service, partial(marker_paper, serial=1))
        assert marker.count("700.00 EUR in chips on credit from Casino del Port") == 2
        assert marker.count("copy · REPRINT 1") == reprints
    assert ("<b>Anna</b>" in marker, "Núria" in marker) == (True, True)
    receipt = text(casino.service, partial(receipt_paper, number=sale.place_of(Paid).number))
    assert receipt.count("700.00") == 2
    assert main(["report", "statement", "--player", "1", "--json", "--db", casino.db]) == 0
    assert '"owed": "700.00"' in capsys.readouterr().out
    assert main(["report", "statement", "--player", "2", "--json", "--db", casino.db]) == 1


def test_the_cage_sheet_gives_the_reasons_for_the_vault_and_the_opener(casino):
    for command in (CountVault(900_00, {}), OpenCage(0, {}), CountCage(0, {}), CloseCage()):
        casino.do(command, "cashier", "pit_boss")
    reasons = {
        "A bundle is missing": CountVault(700_00, {}),
        "Found in a drawer": OpenCage(5_00, {}),
    }
    for reason, count in reasons.items():
        casino.do(count, "cashier", "pit_boss")
        [owed] = casino.find(OwedReason, live=True)
        casino.do(GiveReason(CAGE, owed.key, reason), "cashier")
    sheet, printed = figures(casino.service, "cage"), text(casino.service, build("cage"))
    assert [one["reason"] for one in sheet["vault_counts"]] == ["", "A bundle is missing"]
    assert [one["opening_reason"] for one in sheet["shifts"]] == ["", "Found in a drawer"]
    assert [printed.count(reason) for reason in reasons] == [1, 1]


def test_the_oldest_debt_comes_first_and_front_money_last(casino):
    zoe, bea, dan, cem, alex = map(casino.add_player, ("Zoe", "Bea", "Dan", "Cem", "Àlex"))
    casino.do(OpenCage(0, {100_00: 50}), "cashier", "pit_boss")
    for player in (bea, alex):
        casino.do(ServePlayer("deposit", 100_00, player), "cashier")
    for player, days in ((dan, 1), (zoe, 0), (cem, 0)):
        casino.do(SetCreditLimit(player, 100_00), "manager")
        casino.do(ServePlayer("buy-in", 100_00, player, tender="marker"), "cashier", "pit_boss")
        casino.wait(days=days)
    listed = figures(casino.service, "ageing", ReportOptions())["players"]
    assert [one["player"] for one in listed] == ["Dan", "Cem", "Zoe", "Àlex", "Bea"]
