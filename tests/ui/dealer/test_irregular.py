from dataclasses import replace

import pytest

from dealer_console.engine.play import replay
from dealer_console.floor.disputes.records import Dispute, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.ui.dealer.last_hands import LastHandsView
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.pit.dispute_view import DisputeView
from dealer_console.ui.widgets.cover import topmost
from tests.ui.tables import BareTable

BETS = "f1 10 f2 20 enter"


def orders(dealer):
    line = dealer.screen.handover
    return line.orders.text().replace("\N{NO-BREAK SPACE}", " ") if line.isVisible() else None


def test_a_card_is_burnt_and_a_hand_is_declared_dead(dealer):
    dealer.press(f"{BETS} 2 u 7 k u d 1")
    assert "Give back 10.00" in dealer.text
    dealer.press("=Touched enter").sign("inspector").press("8")
    assert dealer.net == {"2": 20, "house": -20}
    assert (len(dealer.hand.burnt), dealer.notice) == (1, "")


def test_a_bet_over_the_limit_may_play_to_the_maximum(dealer):
    dealer.press("f1 250 enter")
    assert dealer.call == "250 is over the limit. Does 200 play?"
    dealer.press("y")
    assert dealer.notice == "200.00 plays. Give back 50.00."
    dealer.press("f2 300 enter z")
    assert dealer.hand.wagered() == {"1": 200_00}


def test_a_player_moves_seat_and_a_leave_is_taken_back(casino, table, dealer):
    anna = casino.add_player()
    casino.do(SeatPlayer(table, "1", anna))
    dealer.catch_up().press(f"{BETS} 2 3 p s 1 4 enter")
    assert dealer.hand.wagered() == {"2": 20_00, "4": 10_00}
    dealer.press("2 3")
    casino.do(SeatPlayer(table, "4", None))
    dealer.catch_up().press("backspace")
    assert dealer.state.table.players == {"4": anna}
    assert dealer.hand.settlement


def test_a_void_says_who_gets_what_back_until_the_next_hand(dealer):
    dealer.press(f"{BETS} 2 k f1 m 31 =Misdeal enter").sign("inspector")
    assert orders(dealer) == "Give back to Box 1: 20 · Box 2: 20"
    assert orders(dealer.press("enter")) is None


def test_one_stray_press_freezes_nothing_and_the_last_hand_can_be_named(casino, dealer):
    dealer.press(f"{BETS} 2 3 enter 5 x x")
    assert (dealer.call, casino.find(Dispute)) == ("Which hand is in dispute?", [])
    dealer.press("z")
    assert ([one.hand for one in casino.find(Dispute)], dealer.state.played.frozen_by) == (
        [1],
        None,
    )
    assert dealer.press("x y").state.played.frozen_by


def test_the_felt_shows_a_ruling_until_the_dealer_confirms_it(casino, table, dealer):
    dealer.press(f"{BETS} 2 k 8")
    entries = ("bet 1 25", "bet 2 5", "deal 2 k 8")
    correct = Proposal("correct", entries, (Exchange("2", now=-10_00),))
    casino.do(RuleOn(table, casino.dispute(table, 1), correct, "Misread"), "pit_boss")
    dealer.catch_up().press("enter 2 3")
    assert orders(dealer) == "Take from Box 2: 10\nPay Box 1: 15"
    assert orders(dealer.press("y")) is None
    assert dealer.state.table.handovers == ()


def test_a_supervisor_rules_at_the_table_and_is_signed_out_again(dealer):
    dealer.press(f"{BETS} 2 x y -").sign("cashier")
    assert not isinstance(topmost(dealer.screen), DisputeView)
    dealer.press("escape -").sign("pit_boss")
    view = topmost(dealer.screen)
    dealer.until(lambda: view.replay.felt.geometry().bottom() < view.replay.first.y())
    view.form.choose("void")
    dealer.until(view.form.rule_button.isEnabled).press("=Exposed enter")
    dealer.until(lambda: orders(dealer))
    assert (topmost(dealer.screen), dealer.session.user) == (dealer.screen, None)
    assert orders(dealer) == "Pay Box 1: 10 · Box 2: 20"
    assert orders(dealer.touch("Done")) is None


def test_the_last_hands_are_replayed_and_an_earlier_one_disputed(casino, dealer):
    dealer.press(f"{BETS} j j j enter 2 3 enter 4 5 w down down")
    view = topmost(dealer.screen)
    assert isinstance(view, LastHandsView)
    assert (view.replay.line.played.number, view.replay.call.text()) == (
        1,
        dealer.screen.last_hands.lines[2][2],
    )
    dealer.press("x")
    assert [one.hand for one in casino.find(Dispute)] == [1]
    assert dealer.press("enter").hand.wagered()


@pytest.mark.parametrize("there_and_back", ["w escape", "w w"])
def test_the_table_has_the_keyboard_again_after_a_replay(dealer, there_and_back):
    dealer.press(f"{BETS} j j j {there_and_back}")
    assert dealer.screen.window().focusWidget() is dealer.screen


def test_a_pit_boss_changes_the_limits_at_the_table(dealer):
    dealer.press("m").touch("Change the limits").press("10 enter 100 enter").sign("pit_boss")
    assert "min=10 max=100" in dealer.state.table.rules


@pytest.mark.parametrize(
    ("game", "entries"),
    [
        ("baccarat-banque", "bank 500; bet 1 left 10; bet pau right 20; close"),
        ("punto-banco", "bet 1 punto 10; bet pau banco 20; deal 2"),
    ],
)
def test_someone_standing_stays_on_the_felt_when_their_hand_is_dead(qapp, game, entries):
    view = replace(BareTable(game).view, hand=replay(game, "", f"{entries}; dead pau".split("; ")))
    words = [getattr(piece, "text", "") for piece in screen_for(game).pieces(view)]
    assert {"Pau", "Dead hand"} <= set(words)
