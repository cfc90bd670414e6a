from dealer_console.floor.hands.pictures import KeepPicture
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.offline.booking import BookHeld
from dealer_console.floor.offline.records import HeldItem, held_pictures_number
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.service import upkeep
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


def hold(casino, post, table):
    casino.do(TakeTable(table), "pit_boss", console="spare")
    casino.do(Enter(table, ("bet 2 5", "deal 5 6")), console="spare")
    assert post.reconnect().code == "held-taken-over"
    return casino.find(HeldItem)


def jpegs(casino, table, hand):
    return [one.jpeg for one in casino.ask(pictures_of, table, hand)]


def test_a_held_hands_picture_is_booked_with_it_and_stays_out_of_the_journal(casino, post, table):
    kept = picture_a_hand_alone(post, table)
    [item] = hold(casino, post, table)
    assert jpegs(casino, table, held_pictures_number(item.event)) == [small_jpeg()]
    assert upkeep.verify(casino.service.database).faults == []
    casino.do(BookHeld(table, (item.key,)), "pit_boss")
    assert [jpegs(casino, table, hand) for hand in (1, 2)] == [[], [small_jpeg()]]
    journal = casino.ask(lambda repository: repr(list(repository.events(table))))
    assert "deal 4 j 9" in journal
    assert kept.jpeg not in journal


def test_a_held_picture_expires_and_its_hand_can_still_be_booked(casino, post, table):
    picture_a_hand_alone(post, table)
    [item] = hold(casino, post, table)
    casino.wait(days=32)
    casino.service.sweep()
    assert jpegs(casino, table, held_pictures_number(item.event)) == [b""]
    casino.do(BookHeld(table, (item.key,)), "pit_boss")
    assert jpegs(casino, table, 2) == []


def test_a_picture_that_missed_the_server_joins_its_hand_there(casino, post, table):
    post.play(table, "bet 1 10; deal 4 J 9")
    post.lose_server()
    post.do(KeepPicture.of(table, 1, small_jpeg()))
    assert hold(casino, post, table) == [] and jpegs(casino, table, 1) == [small_jpeg()]
