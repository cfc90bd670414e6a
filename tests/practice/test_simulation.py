import os
import subprocess
import sys
from typing import get_args

import pytest

from dealer_console.cli import main
from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.alerts.records import Alert, AlertKind
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.records import Dispute, RulingKind
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.practice import simulation
from dealer_console.practice.crew import roster, table_plan
from dealer_console.service import queries
from dealer_console.service.service import Service
from tests.simulated import simulated_db


@pytest.fixture
def repository():
    with Service.open(simulated_db()) as service, service.reading() as repository:
        yield repository


def last_hashes(db):
    with Service.open(db) as service, service.reading() as repository:
        return {
            stream: repository.event_hash(stream, head)
            for stream, head in repository.heads().items()
        }


def test_it_reaches_side_pots_splits_and_flags(repository):
    settled = [hand for hand in repository.find(PlayedHand) if hand.outcome]
    assert {hand.game for hand in settled} == {"red-dog", "brag", "set-i-mig", "baccarat-banque"}
    assert any(len(hand.state().showdown.pots) > 1 for hand in settled if hand.game == "brag")
    assert any(entry.startswith("split") for hand in settled for entry in hand.entries)
    assert any(hand.outcome.flags for hand in settled)


def test_it_reaches_every_ruling_and_every_alert(repository):
    rulings = {ruling.verdict.kind for one in repository.find(Dispute) for ruling in one.rulings}
    assert rulings == set(get_args(RulingKind))
    unreached = {
        "backup",
        "clock",
        "excess-chips",
        "offline",
        "other-tenders",
        "overdrawn",
        "put-back",
        "structuring",
    }  # Its staff are honest and its computers are sound.
    assert {alert.kind for alert in repository.find(Alert)} >= set(get_args(AlertKind)) - unreached
    assert {"void", "reversal", "wager", "reprint", "failed-pin"} <= {
        one.kind for one in repository.find(Incident)
    }


def test_everything_is_closed_and_counted_and_a_mispay_shows(repository):
    shifts = repository.find(Shift)
    assert all(shift.closed_at and shift.box_counts and shift.hands for shift in shifts)
    assert 0 < len([shift for shift in shifts if shift.variance]) < len(shifts) / 2
    assert any(stint.take_backs for shift in shifts for stint in shift.stints)
    assert {(slip.kind, slip.status) for slip in repository.find(Slip)} == {
        ("fill", "received"),
        ("credit", "received"),
        ("fill", "void"),
    }
    assert [repository.find(kind, live=True) for kind in (CageShift, Dispute)] == [[], []]


def test_time_never_runs_backwards_and_the_journal_verifies(repository):
    for stream in repository.heads():
        times = [row["at"] for row, _ in repository.event_rows(stream)]
        assert times == sorted(times)
    assert main(["verify", "--db", simulated_db()]) == 0


def test_the_same_seed_writes_the_same_journal_however_it_is_committed(tmp_path, monkeypatch):
    size = ["--days", "1", "--hands", "6"]
    command = [sys.executable, "-m", "dealer_console", "simulate", *size, "--db"]
    other_hashing = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([*command, tmp_path / "a.db"], check=True, env=other_hashing)
    monkeypatch.setattr(simulation, "_COMMIT_SECONDS", 0.01)
    assert main(["simulate", *size, "--db", str(tmp_path / "b.db")]) == 0
    assert main(["simulate", *size, "--db", str(tmp_path / "c.db"), "--seed", "2"]) == 0
    assert last_hashes(tmp_path / "a.db") == last_hashes(tmp_path / "b.db")
    assert last_hashes(tmp_path / "a.db") != last_hashes(tmp_path / "c.db")


def test_what_is_committed_can_be_read_while_it_plays(either_db, monkeypatch):
    monkeypatch.setattr(simulation, "_COMMIT_SECONDS", 0.02)
    seen = []

    def look(done, total):
        with Service.open(either_db) as other:
            seen.append(sum(other.query(lambda repository: repository.heads()).values()))

    simulation.simulate(either_db, tables=2, days=1, seed=3, hands_a_day=10, progress=look)
    assert 0 < seen[0] < seen[-1]


def test_the_largest_casino_has_no_name_twice():
    assert len({one.name for one in roster(200)}) == len(roster(200))
    assert len({setup.name for _, setup in table_plan(200)}) == 200


@pytest.mark.parametrize("flags", ["--tables 0", "--days -1", "--tables 201", "--hands 2.5"])
def test_sizes_out_of_range_are_refused_before_anything_is_made(tmp_path, flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "--db", str(tmp_path / "new.db"), *flags.split()])
    assert "must be a whole number from 1 to" in capsys.readouterr().err
    assert not (tmp_path / "new.db").exists()


def test_the_games_that_are_named_are_dealt_in_turn(tmp_path, capsys):
    db, games = tmp_path / "some.db", [*GAME_NAMES[-2:], "red-dog", "red-dog"]
    command = ["simulate", "--db", str(db), "--days", "1", "--hands", "12", "--games"]
    assert main([*command, ", ".join(games).upper()]) == main(["verify", "--db", str(db)]) == 0
    with Service.open(db) as service:
        tables = service.query(queries.tables)
    assert sorted(table.game for table in tables) == sorted(games)
    assert all(table.hand_number for table in tables)
    with pytest.raises(SystemExit, match="2"):
        main([*command, "red-dog,whist"])
    assert "“whist” is not a game" in capsys.readouterr().err
