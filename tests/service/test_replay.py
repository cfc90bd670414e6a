from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import TakeBack, VoidHand
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service.replay import timeline
from dealer_console.text.say import say


def told(line):
    return [say(moment.what) for moment in line.moments]


def test_take_backs_stay_in_the_timeline_with_the_table_as_it_stood(either_casino):
    casino = either_casino
    table = casino.open_table()
    casino.do(SeatPlayer(table, "4", casino.add_player()))
    casino.play(table, "bet 4 10; deal 4h Jc; deal K")
    casino.wait(seconds=7)
    casino.do(TakeBack(table))
    casino.play(table, "deal 9s; bet 1 10")

    line = casino.ask(timeline, table, 1)

    assert told(line) == [
        "Hand begun",
        "Box 4 bets: 10",
        "Dealt: 4♥ J♣",
        "Dealt: K",
        "Settled",
        "Settlement reversed",
        "Taken back (Dealt: K)",
        "Dealt: 9♠",
        "Settled",
    ]
    assert [len(moment.hand.cards) for moment in line.moments] == [0, 0, 2, 3, 3, 3, 2, 3, 3]
    assert [say(moment.what) for moment in line.moments if moment.undone] == ["Dealt: K"]
    assert (line.moments[6].at - line.moments[3].at).seconds == 7
    assert {moment.staff_id for moment in line.moments} == {casino.ids["dealer"]}
    assert line.moments[-1].hand.settlement.net["4"] == 10_00
    assert line.names == {"4": "Anna Puig"}


def test_a_freeze_a_release_and_a_void_are_told_with_who_gave_them(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 10")
    casino.dispute(table, 1, "dealer")
    casino.do(ReleaseHand(table), "inspector")
    assert told(casino.ask(timeline, table, 1))[2:] == ["Frozen by a dispute", "Released"]

    casino.do(VoidHand(table, "Card on the floor"), "pit_boss")

    last = casino.ask(timeline, table, 1).moments[-1]
    assert (last.kind, last.reason) == ("voided", "Card on the floor")
    assert last.staff_id == casino.ids["pit_boss"]


def test_a_correction_changes_the_table_and_a_later_ruling_leaves_it_so(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 10; deal 9 K; deal 2; bet 1 5; deal 5 6")
    for proposal in (Proposal("correct", ("bet 1 10", "deal 9 K", "deal Q")), Proposal("stands")):
        casino.wait(minutes=1)
        casino.do(RuleOn(table, casino.dispute(table, 1), proposal, "Camera 3"), "pit_boss")

    *_, settled, corrected, stands = casino.ask(timeline, table, 1).moments

    assert say(corrected.what) == "Ruling on dispute RD1-1: Correct"
    assert [m.hand.settlement.net["1"] for m in (settled, corrected, stands)] == [-1000, 2000, 2000]
    assert told(casino.ask(timeline, table, 2))[-1] == "Settled"
