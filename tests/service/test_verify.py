import pytest

from dealer_console.cli import main
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import TakeBack
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.games.red_dog.rules import pay_table
from dealer_console.service import upkeep
from dealer_console.store import codec
from dealer_console.text.say import say
from tests.tamper import tamper


@pytest.fixture
def played(either_casino):
    """Events 1-3 open RD1, 4 seats a player, 5 is a buy-in, and 6-9 are a hand."""
    casino = either_casino
    casino.table = table = casino.open_table()
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    casino.do(BuyIn(table, "1", 300_00))
    casino.play(table, "bet 1 10;deal 7 10 8")
    casino.slip(table, "fill", {25_00: 40})
    casino.close_table(table)
    return casino


def faults(casino, *hashes):
    return [say(fault) for fault in upkeep.verify(casino.service.database, hashes).faults]


def test_an_untouched_journal_verifies_with_a_hand_and_a_slip_open(played, capsys):
    other = played.open_table("RD2")
    played.play(other, "bet 1 10;deal 4")
    played.request_slip(other, "fill", {25_00: 4})
    assert main(["verify", "--db", played.db]) == 0
    assert "Hands settled again: 1." in capsys.readouterr().out


TAMPERINGS = {
    "RD1, event 5: the event or its": "UPDATE event SET body = replace(body, '30000', '20000')"
    " WHERE stream = :table AND number = 5",
    "RD1, event 7: the event or its": "UPDATE event SET at = '2026' WHERE stream = :table"
    " AND number = 7",
    "RD1, event 9: the event or its": "UPDATE transfer SET cents = 1 WHERE stream = :table"
    " AND number = 9",
    "RD1, event 3: the event or its": "DELETE FROM transfer WHERE stream = :table AND number = 3",
    "RD1, event 7: the event was removed": "DELETE FROM event WHERE stream = :table AND number = 7",
    "RD1, event 12: the event was removed": "DELETE FROM event WHERE stream = :table"
    " AND number = 12",
    "RD1, event 13: the event was inserted": "INSERT INTO event SELECT stream, 13, kind, version,"
    " at, day, period, actor, cosigner, command_id, body, previous, hash FROM event"
    " WHERE stream = :table AND number = 7",
    "RD1, event 8: the event or its": "UPDATE event SET number = 99 WHERE stream = :table"
    " AND number = 7; UPDATE event SET number = 7 WHERE stream = :table AND number = 8;"
    " UPDATE event SET number = 8 WHERE stream = :table AND number = 99",
    "RD1: the summary “hand 1” disagrees": "UPDATE summary SET body = (SELECT body FROM summary"
    " WHERE kind = 'shift') WHERE kind = 'hand'",
    "RD1: the summary “payment 5” is missing": "DELETE FROM summary WHERE kind = 'payment'",
    "Cage: the summary “slip 2” has no basis": "INSERT INTO summary SELECT kind, '2', stream, day,"
    " at, live, tags, body FROM summary WHERE kind = 'slip'",
    "head does not match": "UPDATE stream SET hash = 'x' WHERE id = 'cage'",
    "The details of player 1 are missing": "DELETE FROM player_detail",
    "RD1, event 9: the event or its transfers": "UPDATE transfer SET line = line + 7"
    " WHERE stream = :table AND number = 9",
    "The PIN of Ivo is missing": "UPDATE credential SET pin_hash = 'x'",
    "The recovery code is missing": "UPDATE credential SET failed_at = 'x'",
    "The PIN of Ольга is missing": "DELETE FROM credential",
}


@pytest.mark.parametrize("named", TAMPERINGS)
def test_tampering_is_named(played, named, capsys):
    tamper(played, TAMPERINGS[named], table=played.table)
    assert main(["verify", "--db", played.db]) == 1
    assert named in capsys.readouterr().out


def test_text_that_is_no_longer_utf_8_is_a_changed_row(casino):
    tamper(casino, "UPDATE event SET body = CAST(x'ff' AS TEXT) WHERE number = 2")
    assert faults(casino)[0].startswith("Venue, event 2: the event or its")


def test_details_that_are_not_text_are_as_good_as_missing(casino):
    casino.add_player()
    tamper(casino, "UPDATE player_detail SET name = x'ff'")
    assert faults(casino) == ["The details of player 1 are missing."]


def test_the_printed_hash_exposes_a_journal_cut_short_and_made_consistent(played):
    table, last = played.table, played.shift(played.table).last_event
    printed = played.ask(lambda repository: repository.event_hash(table, last))
    assert faults(played, f"{printed[:8].upper()} {printed[8:24]}") == []
    tamper(
        played,
        "DELETE FROM event WHERE stream = :table AND number = :last;"
        "UPDATE stream SET head = :last - 1, hash = (SELECT hash FROM event"
        " WHERE stream = :table AND number = :last - 1) WHERE id = :table",
        table=table,
        last=last,
    )
    assert main(["verify", "--rebuild", "--hash", printed, "--db", played.db]) == 1
    assert played.shift(table).last_event == last
    upkeep.rebuild(played.service.database)
    assert faults(played) == []
    assert "cut short or rewritten" in faults(played, printed)[0]


def test_a_rehashed_event_no_longer_chains_and_may_name_a_stranger(played):
    row, transfers = played.ask(lambda repository: next(repository.event_rows(played.table, 7)))
    forged = codec.event_hash({**row, "actor": "nobody"}, transfers)
    change = "UPDATE event SET actor = 'nobody', hash = :hash WHERE stream = :table AND number = 7"
    tamper(played, change, table=played.table, hash=forged)
    assert faults(played) == [
        "RD1, event 7: it names a person who does not exist",
        "RD1, event 8: it does not follow the event before it: one was rewritten or moved",
    ]


def test_summaries_are_rebuilt_from_a_sound_journal_only(played, capsys):
    shift = played.shift(played.table)
    tamper(played, "DELETE FROM summary")
    assert main(["verify", "--rebuild", "--db", played.db]) == 0
    assert played.shift(played.table) == shift
    tamper(played, "UPDATE event SET period = 'Day'")
    assert main(["verify", "--rebuild", "--db", played.db]) == 1
    assert "the journal is at fault" in capsys.readouterr().err


def forge(casino, number, body=lambda body: body, cents=lambda cents: cents):
    """Change one of RD1's events, and make every hash after it agree."""
    table = casino.table
    rows = casino.ask(lambda repository: list(repository.event_rows(table, number)))
    previous = rows[0][0]["previous"]
    for row, transfers in rows:
        row, here = {**row, "previous": previous}, "WHERE stream = :stream AND number = :number"
        if row["number"] == number:
            row["body"] = body(row["body"])
            transfers = [(*one[:2], cents(one[2]), one[3]) for one in transfers]
            for line, one in enumerate(transfers):
                change = f"UPDATE transfer SET cents = {one[2]} {here} AND line = {line}"
                tamper(casino, change, **row)
        previous = row["hash"] = codec.event_hash(row, transfers)
        change = f"UPDATE event SET body = :body, previous = :previous, hash = :hash {here}"
        tamper(casino, change, **row)
    tamper(casino, "UPDATE stream SET hash = :hash WHERE id = :table", hash=previous, table=table)


def test_a_hand_settled_from_other_entries_than_those_keyed_is_a_fault(played):
    forge(played, 8, body=lambda body: body.replace("deal 7 10 8", "deal 7 10 2"))
    assert faults(played)[0] == (
        "RD1, event 9: hand 1 was settled from other entries than those in the journal"
    )


def test_transfers_that_are_not_the_outcomes_are_a_fault(played):
    forge(played, 9, cents=lambda cents: cents * 10)
    assert faults(played)[0] == "RD1, event 9: its transfers are not those of the outcome of hand 1"


@pytest.mark.parametrize("undoing", ["take-back", "ruling"])
def test_undoing_a_hand_must_move_back_what_it_paid(casino, undoing):
    casino.table = table = casino.open_table()
    casino.play(table, "bet 1 10;deal 7 10 8")
    if undoing == "ruling":
        void = RuleOn(table, casino.dispute(table, 1), Proposal("void"), "Exposed card")
        done = casino.do(void, "pit_boss")
    else:
        done = casino.do(TakeBack(table), "dealer", "pit_boss")
    assert faults(casino) == []
    forge(casino, next(one.number for one in done.recorded if one.transfers), cents=lambda c: c * 2)
    assert "its transfers are not those of the outcome of hand 1" in faults(casino)[0]


def test_a_hand_that_the_engine_now_settles_differently_is_only_a_notice(played, monkeypatch):
    monkeypatch.setitem(pay_table._SPREAD_ODDS, 2, 3)
    findings = upkeep.verify(played.service.database)
    assert findings.faults == []
    assert "RD1, event 9: today's engine settles hand 1 differently" in say(findings.notices[0])
