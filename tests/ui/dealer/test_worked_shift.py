"""A whole night by key presses, from the opener to the figures on paper."""

import json
from datetime import UTC, datetime

from pypdf import PdfReader

from dealer_console.cli import main
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.slips import ReceiveSlip, SendSlip
from dealer_console.floor.disputes.handling import StateClaim
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.service import upkeep
from tests.casino import OPENER, login
from tests.cli.test_report import WORKED_SHIFT
from tests.ui.driver import Driver

CLOSER = {100_00: 12, 25_00: 66, 5_00: 77, 1_00: 80, 50: 20}


def step(dealer, keys, tray):
    dealer.press(keys)
    assert (dealer.screen.call_line.tone != "bad", dealer.tray) == (True, tray), dealer.notice
    dealer.casino.wait(minutes=20)


def request(dealer, item, chips):
    dealer.press(f"m {item}").count(chips).sign("pit_boss")
    return dealer.screen.link.now.slips[0].serial


def send_fill(dealer, chips):
    dealer.casino.do(SendSlip(dealer.table, request(dealer, 21, chips)), "cashier")
    dealer.catch_up()


def play_the_night(dealer):
    casino, table, pin = dealer.casino, dealer.table, login("dealer")[1]
    step(dealer, "b 1 300 enter b 4 500 enter", 3200)
    step(dealer, "f1 10 enter f4 25 enter 4 j f1 9", 3155)
    step(dealer, "enter 5 6", 3155)
    step(dealer, "enter 8 8 8", 2770)

    send_fill(dealer, {25_00: 40})
    assert dealer.notice == "Fill 1 is waiting for your signature."
    step(dealer, f"i {pin} enter", 3770)
    send_fill(dealer, {100_00: 5})
    dealer.press("i").choose("Void").type("Requested twice")
    dealer.press(f"enter enter {login('cashier')[1]} enter").sign("pit_boss")
    assert dealer.sheet is None

    step(dealer, "f1 50 enter f4 100 enter 2 a f1 f4 a", 4070)
    step(dealer, "f1 20 enter f4 35 enter 7 0 8", 3850)
    step(dealer, "f1 40 enter f4 60 enter 3 9 f4 2", 4010)
    step(dealer, "g 4 10 enter", 4010)
    step(dealer, "f1 15 enter f4 30 enter q q 3", 4010)
    step(dealer, "f1 25 enter f4 50 enter 9 k 2", 4085)

    serial = request(dealer, 22, {100_00: 5})
    step(dealer, f"i {pin} enter", 3585)
    casino.do(ReceiveSlip(table, serial), "cashier")

    dealer.catch_up().press("x")
    (dispute,) = casino.find(Dispute)
    casino.do(StateClaim(table, dispute.id, "It was a queen.", 150_00, "4"), "pit_boss")
    entries = ("bet 1 25", "bet 4 50", "deal 9", "deal K", "deal Q")
    casino.do(RuleOn(table, dispute.id, Proposal("correct", entries), "Camera 4"), "pit_boss")
    assert dealer.catch_up().tray == 3360
    assert dealer.screen.last_hands.lines[0] == (
        "8",
        "9 Q K",
        "Between: pay 2 to 1",
        "Winners: 1, 4",
    )


def test_the_worked_shift(casino, qapp, tmp_path, capsys):
    table = casino.add_table()
    with Driver(casino, table) as dealer:
        dealer.sign("dealer")
        assert (dealer.call, dealer.screen.heading.words[2]) == ("The table is closed", "Ольга")
        dealer.press("enter").count(OPENER).sign("pit_boss")
        assert dealer.notice == "The table is open with 4,000.00."
        play_the_night(dealer)

        casino.now = datetime(2026, 10, 25, 4, 30, tzinfo=UTC)
        dealer.press("m 14").count(CLOSER)
        assert "3,360" not in dealer.text
        dealer.sign("pit_boss")
        assert "3,360.00" in dealer.text and "−35.00" in dealer.text

        dealer.choose("Explain")
        lead = ["5", "Box 4", "Ольга", "paid 5 to 1 in place of 4 to 1"]
        assert lead in [row[1:] for row in dealer.rows]
        dealer.press("escape")

        dealer.focus("PIN").press(f"{login('pit_boss')[1]} enter")
        assert dealer.sheet.error.message == "A difference above 25.00 needs a written reason."
        dealer.focus("Reason").type("Passed to surveillance").press("enter enter enter")
        assert dealer.sheet.accessibleName() == "Shift report"
        assert dealer.press("escape").call == "The table is closed"

    casino.do(CountBoxes(table, casino.shift(table).id, 800_00, 0, 10_00), "manager", "inspector")
    assert upkeep.verify(casino.service.database).faults == []
    report = ["report", "shift", "--last", "--db", casino.db]
    assert main([*report, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["gaming_day"] == "2026-10-24"
    assert {name: printed["tables"][0][name] for name in WORKED_SHIFT} == WORKED_SHIFT

    assert main([*report, "-o", str(tmp_path / "shift.pdf")]) == 0
    pages = PdfReader(tmp_path / "shift.pdf").pages
    paper = " ".join(" ".join(page.extract_text() for page in pages).split())
    for words in (
        *("Opener 4,000.00", "Fills 1,000.00", "Credits 500.00", "Buy-ins 800.00", "−340.00"),
        *("3,360.00", "Closer 3,325.00", "Variance −35.00", "Win −375.00", "−46.9"),
        *("Ольга", "Núria", "<b>R&D", "Passed to surveillance"),
    ):
        assert words in paper
