import pytest

from dealer_console.floor.hands.play import TakeBack
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment, Tip
from dealer_console.floor.tables.reseating import ChangeSeat, TakeLeaveBack
from dealer_console.floor.tables.seats import MoveSeating, SeatPlayer
from dealer_console.service.dealing import dealing


@pytest.fixture
def brag(casino):
    table = casino.open_table("BR1", "brag", "")
    for seat in "12":
        casino.do(MoveSeating(table, f"sit {seat} 50", seat, 50_00))
    return table


def stacks(casino, table):
    return {
        seat: one.stack / 100 for seat, one in casino.state(table).table.seating.players.items()
    }


def test_a_brag_tip_comes_off_the_stack_and_a_buy_in_joins_it(casino, brag):
    casino.do(Tip(brag, 2_00, "1"))
    casino.do(Tip(brag, 1_00))
    casino.do(BuyIn(brag, "2", 20_00))
    casino.do(BuyIn(brag, "4", 30_00))
    assert stacks(casino, brag) == {1: 48, 2: 70, 4: 30}
    assert casino.refused(BuyIn(brag, "2", 40_00)) == "brag-top-up"
    assert casino.refused(Tip(brag, 31_00, "4")) == "brag-stack-short"
    assert casino.shift(brag).buy_ins == 150_00


def test_during_a_hand_they_count_from_the_next_and_outlast_a_take_back(casino, brag):
    casino.play(brag, "")
    casino.do(BuyIn(brag, "2", 20_00))
    assert casino.state(brag).hand.betting.seats[2].stack == 48_00
    casino.play(brag, "fold 1")
    assert stacks(casino, brag) == {1: 49, 2: 71}
    casino.do(TakeBack(brag))
    assert stacks(casino, brag) == {1: 50, 2: 70}


def test_a_reversed_payment_restores_only_the_stack_that_it_moved(casino, brag):
    first, second = (casino.do(Tip(brag, 5_00, seat)).place_of(Paid).number for seat in "12")
    casino.do(MoveSeating(brag, "leave 2"))
    casino.do(MoveSeating(brag, "sit 2 20"))
    for tip in (first, second):
        casino.do(ReversePayment(brag, tip, "Miskeyed"), "pit_boss")
    assert stacks(casino, brag) == {1: 50, 2: 20}


def test_a_player_moves_with_their_bets_and_rating(casino):
    table, anna = casino.open_table(), casino.add_player()
    casino.do(SeatPlayer(table, "1", anna))
    casino.play(table, "bet 1 10;bet 2 5;deal 2 k 8")
    casino.do(ChangeSeat(table, "1", "3"))
    assert casino.ask(dealing, table).recent[0].bets == ("bet 3 10", "bet 2 5")
    casino.play(table, "bet 3 20;bet 2 5")
    assert casino.refused(ChangeSeat(table, "3", "2")) == "seat-not-free"
    casino.do(ChangeSeat(table, "3", "6"))
    casino.play(table, "deal 2")
    assert casino.refused(ChangeSeat(table, "6", "1")) == "hand-in-play"
    casino.play(table, "deal k 8")
    assert casino.state(table).hand.settlement.net == {"6": 20_00, "2": 5_00, "house": -25_00}
    [day] = casino.find(PlayerDay)
    assert (day.hands, day.net) == (2, 30_00)


def test_a_stack_or_a_bank_moves_with_its_player(casino, brag):
    assert casino.refused(ChangeSeat(brag, "1", "2")) == "brag-seat-taken"
    casino.do(ChangeSeat(brag, "1", "5"))
    assert stacks(casino, brag) == {2: 50, 5: 50}
    assert set(casino.state(brag).table.unclaimed) == {"2", "5"}
    banque = casino.open_table("BB1", "baccarat-banque", "", dealer="dealer2")
    for move in ("bid 3 500", "award"):
        casino.do(MoveSeating(banque, move), "dealer2")
    casino.do(ChangeSeat(banque, "3", "9"), "dealer2")
    seating = casino.state(banque).table.seating
    assert (seating.banker, seating.occupied) == ("9", {9})


def test_a_leave_is_taken_back_with_the_stack_the_name_and_the_buy_ins(casino, brag):
    casino.do(SeatPlayer(brag, "1", casino.add_player()))
    casino.do(Tip(brag, 40_00, "1"))
    before = casino.state(brag).table
    for seat in "12":
        casino.do(MoveSeating(brag, f"leave {seat}"))
    for seat in "12":
        casino.do(TakeLeaveBack(brag, seat))
    after = casino.state(brag).table
    assert (after.players, after.unclaimed) == (before.players, before.unclaimed)
    assert stacks(casino, brag) == {1: 10, 2: 50}
    assert casino.refused(TakeLeaveBack(brag, "1")) == "leave-not-recent"


def test_a_leave_stands_once_the_seat_is_taken_or_play_has_gone_on(casino):
    table = casino.open_table()
    for seat in "12":
        casino.do(SeatPlayer(table, seat, casino.add_player(f"Player {seat}")))
        casino.do(SeatPlayer(table, seat, None))
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    assert casino.refused(TakeLeaveBack(table, "1")) == "leave-not-recent"
    casino.play(table, ";".join(["bet 1 10;deal 2 3"] * 3))
    assert casino.refused(TakeLeaveBack(table, "2")) == "leave-not-recent"


@pytest.mark.parametrize(
    ("game", "rules", "bets"),
    [
        ("blackjack", "side_a=6", ("bet {} 10", "side {} a 5")),
        ("punto-banco", "", ("bet {} punto 10", "bet {} tie 5")),
        ("set-i-mig", "", ("stake 10", "bet {} 10")),
    ],
)
def test_every_kind_of_bet_follows_its_player(casino, game, rules, bets):
    table = casino.open_table("T1", game, rules)
    casino.play(table, ";".join(bet.format(1) for bet in bets))
    casino.do(ChangeSeat(table, "1", "2"))
    assert casino.state(table).hand.bets() == tuple(bet.format(2) for bet in bets)
