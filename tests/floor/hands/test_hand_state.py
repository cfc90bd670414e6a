from dealer_console.engine.play import replay
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.hands.records import PlayedHand


def test_a_remembered_replay_never_stands_in_for_other_entries_or_rules(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 10;deal 4 J")
    assert casino.refused(Enter(table, ("raise 1 10", "raise 2 10"))) == "red-dog-raise-no-bet"
    casino.do(TakeBack(table))
    casino.play(table, "deal 5 K;deal 9;bet 1 10;deal 5 K")
    first, second = casino.find(PlayedHand)
    for hand in (second, first, second, second.but(rules="decks=1"), first):
        assert hand.state() == replay(hand.game, hand.rules, hand.entries)
