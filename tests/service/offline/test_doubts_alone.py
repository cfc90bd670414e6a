from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.hands.doubts import MarkDoubt
from dealer_console.service.replay import timeline
from dealer_console.text.say import say


def test_a_doubt_reaches_the_list_and_the_replay_though_its_hand_is_long_over(casino, post, table):
    post.lose_server()
    post.play(table, "bet 1 10; deal 4 J 9; bet 1 10; deal 2")
    post.do(MarkDoubt(table, 1, phrase("camera-card", number=3), "Qh", "9", kept=False))
    post.restart()
    assert post.reconnect() is None
    said = "Hand 1, Card 3: the camera saw Q♥, not 9, and nobody answered"
    assert [say(one.what) for one in casino.find(Incident) if one.kind == "camera"] == [said]
    last = casino.ask(timeline, table, 1).moments[-1]
    assert (last.kind, say(last.what)) == ("marked", said)
    assert "marked" not in [one.kind for one in casino.ask(timeline, table, 2).moments]
