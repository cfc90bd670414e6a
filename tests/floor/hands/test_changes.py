import pytest

from dealer_console.cli import main
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.floor.hands.play import Enter, TakeBack, VoidHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.tables.records import Shoe
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import queries
from dealer_console.service.replay import timeline
from dealer_console.text.say import say
from tests.disputed import BANQUE, BRAG, GAMES, SET_I_MIG

WON = "bet 1 10; bet 4 20; deal 5; deal K; deal 9"


@pytest.fixture
def table(casino):
    return casino.open_table()


def change(casino, table, old, new, hand=1):
    """The command that puts `new` entries in place of one."""
    keyed = list(casino.get(PlayedHand, table, hand).keyed)
    at = keyed.index(old)
    keyed[at : at + 1] = filter(None, new.split(";"))
    return ChangeHand(table, hand, tuple(keyed))


def listed(casino, kind="wager"):
    found = sorted(casino.find(Incident), key=lambda one: one.event)
    return [say(one.what) for one in found if one.kind == kind]


def take_back(casino, table, steps):
    for _ in range(steps):
        casino.do(TakeBack(table))


def test_a_wrong_bet_is_put_right_at_the_payout_and_marks_the_hand(either_casino):
    casino = either_casino
    table = casino.open_table()
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    casino.play(table, WON)
    casino.do(SeatPlayer(table, "1", casino.add_player("Newcomer")))

    casino.do(change(casino, table, "bet 1 10", "bet 1 25"))

    now, [rating] = casino.state(table), casino.find(PlayerDay)
    assert now.played.outcome.net == {"1": 25_00, "4": 20_00, "house": -45_00}
    assert (now.table.balance, now.shift.hands, now.shift.hands_net) == (3_955_00, 1, -45_00)
    assert (rating.hands, rating.wagered, now.played.watch.changed) == (1, 25_00, 15_00)
    assert listed(casino) == [
        "Hand 1, Box 1: wager changed from 10.00 to 25.00 after the first card"
    ]
    assert [say(one.what) for one in casino.ask(timeline, table, 1).moments[-4:]] == [
        "Settlement reversed",
        "Changed: Box 1 bets: 10 → Box 1 bets: 25",
        *listed(casino),
        "Settled",
    ]
    assert main(["verify", "--db", str(casino.db)]) == 0


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_a_changed_card_leaves_the_table_as_if_it_had_been_keyed_right(casino, game):
    table, twin = game.played(casino), game.open(casino, "Twin")
    casino.play(twin, ";".join([*game.entries.split(";")[:-1], game.right]))
    last = casino.state(table).played.keyed[-1]

    casino.do(change(casino, table, last, game.right), cosigner="inspector")

    def figures(one):
        now = casino.state(one)
        return now.played.outcome, now.table.saved_seating, now.shift.totals, casino.get(Shoe, one)

    assert figures(table) == figures(twin)
    assert listed(casino) == []
    assert casino.state(table).played.dealers == (casino.ids["dealer"],)


def test_changes_add_up_over_the_hand_to_a_supervisor(casino, table):
    casino.play(table, "bet 1 10; bet 4 20; deal 5")
    casino.do(change(casino, table, "bet 1 10", "bet 1 25"))
    casino.do(change(casino, table, "bet 4 20", "bet 4 10"))
    more = change(casino, table, "bet 4 10", "bet 4 10.50")

    assert casino.refused(more) == "change-needs-supervisor"
    assert casino.refused(more, cosigner="cashier") == "not-allowed"
    casino.do(more, cosigner="inspector")
    casino.play(table, "deal K; deal 9")
    assert casino.state(table).played.watch.changed == 25_50


def test_the_amount_is_the_venues(casino, table):
    casino.change_settings(thresholds=casino.ask(queries.venue).thresholds.but(hand_change=0))
    casino.play(table, WON)
    assert casino.refused(change(casino, table, "bet 1 10", "bet 1 9")) == "change-needs-supervisor"


def test_a_bet_raised_by_way_of_take_backs_is_a_change(casino, table):
    casino.play(table, WON)
    take_back(casino, table, 3)
    assert casino.refused(Enter(table, ("bet 1 100",))) == "change-needs-supervisor"
    casino.play(table, "bet 1 15; bet 2 5; deal 5; deal K; deal 9")
    assert [one.split(": ")[1][:33] for one in listed(casino)] == [
        "wager changed from 10.00 to 15.00",
        "wager changed from 0.00 to 5.00 a",
    ]


def test_a_bet_that_is_left_off_is_a_change_once_cards_are_out_again(casino, table):
    casino.play(table, "bet 1 10; bet 4 50; deal 5")
    take_back(casino, table, 2)
    assert casino.refused(Enter(table, ("deal 5",))) == "change-needs-supervisor"
    casino.play(table, "bet 4 50; deal 5")
    assert listed(casino) == []


def test_a_hand_wholly_taken_back_and_entered_again_is_still_watched(casino, table):
    casino.play(table, WON)
    take_back(casino, table, 5)
    assert "Hand 1 was wholly taken back after the first card" in listed(casino, "reversal")
    assert casino.refused(Enter(table, ("bet 1 100",))) == "change-needs-supervisor"
    casino.wait(minutes=6)
    casino.play(table, "bet 1 100; deal 5; deal K; deal 9")


def test_a_lost_hand_is_not_wiped_out_without_a_supervisor(casino, table):
    casino.play(table, "bet 1 50; deal 5 K 2")
    casino.do(TakeBack(table))
    assert casino.refused(TakeBack(table)) == "gain-needs-supervisor"
    casino.do(TakeBack(table), cosigner="pit_boss")


@pytest.mark.parametrize("route", ["in place", "take-back"])
def test_gains_are_held_against_the_first_settlement(casino, table, route):
    casino.play(table, "bet 1 5; deal 5; deal 7; deal K")

    def third(card):
        if route == "take-back" and casino.state(table).played.outcome:
            casino.do(TakeBack(table))
        if route == "take-back":
            return Enter(table, (f"deal {card}",))
        return ChangeHand(table, 1, ("bet 1 5", "deal 5", "deal 7", f"deal {card}"))

    casino.do(third("2"))
    assert casino.refused(third("6")) == "gain-needs-supervisor"
    casino.do(third("6"), cosigner="pit_boss")
    assert listed(casino, "reversal")[-1] == "Hand 1, Box 1: result changed from −5.00 to +25.00"
    casino.do(change(casino, table, "bet 1 5", "bet 1 5;bet 2 5"))


def test_lawful_raises_are_no_changes_but_one_made_on_a_seen_card_is(casino, table):
    casino.play(table, "bet 1 100; bet 2 10; deal 5; deal Q")
    take_back(casino, table, 1)
    casino.play(table, "deal K; raise 1 50")
    take_back(casino, table, 1)
    casino.play(table, "raise 1 100; deal 9")
    take_back(casino, table, 2)
    casino.play(table, "raise 1 100; deal 8")
    assert listed(casino) == []
    take_back(casino, table, 1)
    casino.play(table, "raise 2 10; deal 8")
    assert listed(casino) == [
        "Hand 1, Box 2: wager changed from 0.00 to 10.00 after the first card"
    ]


def test_splits_raises_and_a_reopened_betting_are_no_changes(casino):
    table = SET_I_MIG.open(casino)
    casino.play(table, "bet 1 10; close")
    take_back(casino, table, 1)
    casino.play(table, "bet 1 50; hit 1 K; show 1 2")
    take_back(casino, table, 1)
    casino.play(table, "show 1 Q; split 1; raise 1 40; hit 1; stand 1")
    assert listed(casino) == []


def test_a_pot_is_fixed_by_the_first_hand_shown(casino):
    table = BRAG.open(casino)
    casino.play(table, "; look 1; raise 1")
    take_back(casino, table, 1)
    casino.play(table, "call 1; check 2; draw 2 0; draw 1 0; check 2; check 1; show 1 Kh Kd 4c")
    take_back(casino, table, 2)
    casino.play(table, "bet 1; call 2")
    assert listed(casino) == []
    casino.do(Enter(table, ("show 1 Kh Kd 4c",)), cosigner="pit_boss")
    assert len(listed(casino)) == 2


def test_the_last_hand_stays_within_reach_until_the_next_has_a_card(casino, table):
    casino.play(table, f"{WON}; bet 1 5; bet 2 30; close")
    casino.do(change(casino, table, "bet 1 10", "bet 1 15"))
    now = casino.state(table)
    assert (now.played.entries, now.table.balance) == (("bet 1 5", "bet 2 30", "close"), 3_965_00)
    casino.play(table, "deal 4")
    assert casino.refused(change(casino, table, "bet 1 15", "bet 1 20")) == "change-late"
    take_back(casino, table, 4)
    assert casino.refused(change(casino, table, "bet 1 15", "bet 1 20")) == "change-late"


@pytest.mark.parametrize("since", ["count", "ruling", "void"])
def test_what_has_built_on_a_settlement_puts_it_out_of_reach(casino, table, since):
    casino.play(table, WON)
    if since == "count":
        casino.count(table, 3_970_00)
    casino.play(table, "bet 1 5")
    if since == "ruling":
        casino.do(RuleOn(table, casino.dispute(table, 1), Proposal("stands"), "Fine"), "pit_boss")
    if since == "void":
        casino.do(VoidHand(table, "Spilt drink"), "pit_boss")
    assert casino.refused(change(casino, table, "bet 1 10", "bet 1 15")) == "change-late"


def test_the_next_hand_starts_from_the_changed_bank_with_the_bets_that_fit(casino):
    table = BANQUE.open(casino)
    casino.play(table, BANQUE.entries.replace("2 3", "4 5") + "; bet 1 left 500; bet 7 left 500")
    casino.do(change(casino, table, "show bank 4 5", "show bank 2 3"), cosigner="pit_boss")
    assert casino.state(table).played.entries == ("bank 860", "bet 1 left 500")
    casino.play(table, "show left 4 4; show right 3 4; show bank 4 5")
    assert casino.state(table).table.seating.tenure.bank == 1_335_00
    assert casino.ask(timeline, table, 2).moments[-1].hand == casino.state(table).hand
    assert main(["verify", "--db", str(casino.db)]) == 0


def test_a_change_that_leaves_the_last_hand_unfinished_brings_it_back_into_play(casino, table):
    casino.play(table, "bet 1 10; deal 5; deal 6; bet 2 5; bet 3 5")
    casino.do(change(casino, table, "deal 6", "deal 9"))
    now = casino.state(table)
    assert (now.played.number, now.played.in_play, now.shift.hands) == (1, True, 0)
    casino.play(table, "deal 7; bet 2 50; deal 2; deal 3")
    now = casino.state(table)
    assert (now.played.number, now.played.entries[0], now.shift.hands) == (2, "bet 2 50", 2)
    assert main(["verify", "--db", str(casino.db)]) == 0


def test_a_changed_step_is_taken_back_as_it_was_keyed(casino, table):
    casino.do(Enter(table, ("bet 1 10", "bet 2 10")))
    casino.play(table, "deal 5")
    casino.do(ChangeHand(table, 1, ("bet 1 15", "bet 2 10", "bet 3 5", "deal 5")))
    assert casino.state(table).played.steps == (("bet 1 15", "bet 2 10"), ("bet 3 5",), ("deal 5",))


def test_a_changed_card_is_held_against_the_shoe_that_it_came_from(casino):
    table = casino.open_table(rules="decks=1")
    casino.play(table, "bet 1 1; deal 8 8 8; bet 1 1; deal 8; deal 2; deal K")
    fifth = change(casino, table, "deal k", "deal 8", hand=2)
    assert casino.refused(fifth) == "shoe-exhausted"
    casino.do(NewShoe(table))
    casino.do(fifth)
    assert casino.get(Shoe, table).seen == {}


def test_a_fault_that_stays_is_not_raised_twice(casino):
    table = BANQUE.open(casino)
    casino.play(table, "bet 1 left 10; stand left; stand right; stand bank")
    casino.play(table, "show left A 2; show right 3 3; show bank 2 4")
    casino.do(change(casino, table, "bet 1 left 10", "bet 1 left 15"))
    assert len(casino.find(Dispute)) == 1


@pytest.mark.parametrize(
    ("old", "new", "who", "code"),
    [
        ("bet 1 10", "bet 1 10", "dealer", "change-same"),
        ("bet 1 10", "bet 1 500", "dealer", "wager-above-max"),
        ("deal k", "deal 6", "dealer", "hand-settled"),
        ("deal k", "deal k;dead 4", "dealer", "change-dead"),
        ("bet 1 10", "bet 1 15", "dealer2", "not-allowed"),
    ],
)
def test_a_change_is_refused_whole(casino, table, old, new, who, code):
    casino.play(table, WON)
    assert casino.refused(change(casino, table, old, new), who) == code
