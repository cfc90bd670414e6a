from dealer_console.floor.hands.pictures import KeepPicture
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.service.pictures import pictures_of
from tests.pictures import small_jpeg


def picture_a_hand_alone(post, table):
    post.lose_server()
    post.play(table, "bet 1 10; deal 4 J 9")
    kept = KeepPicture.of(table, 1, small_jpeg())
    post.do(kept)
    return kept


def test_a_picture_goes_through_the_outbox(casino, post, table):
    picture_a_hand_alone(post, table)
    post.restart()
    assert post.reconnect() is None
    assert [one.jpeg for one in casino.ask(pictures_of, table, 1)] == [small_jpeg()]


def test_a_held_hands_picture_never_enters_the_journal(casino, post, table):
    kept = picture_a_hand_alone(post, table)
    casino.do(TakeTable(table), "pit_boss", console="spare")
    assert post.reconnect().code == "held-taken-over"
    journal = casino.ask(lambda repository: repr(list(repository.events(table))))
    assert "deal 4 j 9" in journal
    assert kept.jpeg not in journal
