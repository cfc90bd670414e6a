from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.burning import Burn
from dealer_console.floor.hands.play import Enter, TakeBack


def test_a_dead_hand_takes_a_supervisor_both_ways_and_raises_no_dispute(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 100;bet 2 20;deal 2 k;raise 1 50")
    dead = Enter(table, ("dead 1",), reason="Touched")
    assert casino.refused(dead) == "approval-reason-needed"
    assert casino.refused(dead, cosigner="cashier") == "not-allowed"
    casino.do(dead, cosigner="inspector")
    assert casino.refused(TakeBack(table)) == "approval-needed"
    casino.play(table, "deal 8")
    assert casino.state(table).hand.settlement.net == {"2": 20_00, "house": -20_00}
    listed = [one for one in casino.find(Incident) if one.kind != "settings"]
    assert [(one.amount, one.reason) for one in listed] == [(150_00, "Touched")]
    assert casino.find(Dispute) == []


def test_burnt_cards_count_against_the_shoe_in_a_hand_or_between_two(casino):
    table = casino.open_table(rules="decks=1")
    casino.do(Burn(table, "8"))
    assert casino.state(table).played is None
    casino.play(table, "bet 1 10")
    casino.do(Burn(table, "8"))
    casino.play(table, "bet 2 10;deal 8 8 2;bet 1 10")
    assert casino.refused(Burn(table, "8")) == "shoe-exhausted"
    assert casino.refused(Burn(table, "x")) == "card-unreadable"


def test_a_table_that_shuffles_after_each_hand_never_questions_the_shoe(casino):
    table = casino.open_table("SM1", "set-i-mig", "", {"shuffle_each_hand": "yes"})
    casino.play(table, ";".join(["bet 1 10;show 1 7;hit 1;show 1 7"] * 3))
    assert casino.shift(table).hands == 3
