from datetime import date, timedelta
from fractions import Fraction

import pytest

from dealer_console.cli import main
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.tables.leads import explain
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.service.pins import authenticate
from dealer_console.service.service import Service
from dealer_console.text.say import say


def test_the_demo_plays_the_whole_worked_shift(either_db, capsys):
    assert main(["demo", "--db", either_db]) == 0
    assert "PIN 2222  Dealer     Ольга" in capsys.readouterr().out
    with Service.open(either_db) as service, service.reading() as repository:
        (shift,), (dispute,), (cage,) = map(repository.find, (Shift, Dispute, CageShift))
        assert (shift.day, shift.period, shift.hands) == (date(2026, 10, 24), "Night", 8)
        assert shift.closed_at - shift.opened_at == timedelta(minutes=510)
        assert (shift.opener, shift.fills, shift.credits) == (4000_00, 1000_00, 500_00)
        assert (shift.buy_ins, shift.hands_net, shift.tips) == (800_00, -340_00, 10_00)
        assert (shift.closer, shift.variance, shift.win) == (3325_00, -35_00, -375_00)
        assert (shift.hold, shift.provisional) == (Fraction(-375, 800), False)
        assert [slip.status for slip in repository.find(Slip)] == ["received", "void", "received"]
        assert dispute.rulings[0].verdict.due == {"1": 75_00, "4": 150_00, "house": -225_00}
        assert cage.variance == 0
        assert len({*shift.box_counts[0].signers} - {*shift.dealers}) == 2
        lead = explain(repository, shift).leads[0]
        assert (lead.hand, lead.party, say(lead.what)) == (5, "4", "paid 5 to 1 in place of 4 to 1")
        assert queries.venue(repository).practice
        assert authenticate(service, "4", "4444").name == "<b>R&D"


@pytest.mark.parametrize("command", ["demo", "simulate"])
def test_a_database_with_data_is_left_as_it_is(casino, command, tmp_path, capsys):
    casino.service.close()
    before = (tmp_path / "casino.db").read_bytes()
    assert main([command, "--db", casino.db]) == 2
    assert "already has data" in capsys.readouterr().err
    assert (tmp_path / "casino.db").read_bytes() == before


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path, capsys):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear manager, " * 100)
    assert main(["demo", "--db", str(letter)]) == 2
    assert "is not a database" in capsys.readouterr().err
    assert letter.read_text() == "Dear manager, " * 100


def test_an_empty_file_will_do(tmp_path):
    (tmp_path / "new.db").touch()
    assert main(["demo", "--db", str(tmp_path / "new.db")]) == 0
