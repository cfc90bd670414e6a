"""Slips that once booked wrong money, and the short ways to bet, through the real window."""

import pytest

from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.people.player_records import Payment
from dealer_console.text.say import say
from dealer_console.ui.entry.actions import AskCards
from dealer_console.ui.entry.buttons import KeyButton
from tests.ui.driver import Driver
from tests.ui.keyboard import key_event, send


def bets(dealer):
    return [bet.removeprefix("bet ") for bet in dealer.hand.bets()]


@pytest.mark.parametrize(
    ("game", "before", "slips"),
    [
        ("red-dog", "f1 10 f3 20 enter 5 9", "f3 10|f3 5|+ 3 10|f2 10|f3 5 f1 10|f3 2.5|r 7 15"),
        ("red-dog", "f1 10 enter 5", "f3 10|+ 3 10|r 1 5|f3 10 f4 25|f9 10|b 9 250|g 8 15"),
        ("set-i-mig", "f1 10 f4 5 space", "f4 10|t 10|c 3|f4 15 backspace 0"),
        ("set-i-mig", "f1 10 f4 5 space", "+ 4 10|+ 1 5|+ 2 15 + 3 10"),
        ("baccarat-banque", "f1 10 space", "4 25|4 100|/ 50|3 1000"),
        ("baccarat-banque", "f1 10 space 5", "4 25|7 450"),
        ("baccarat-banque", "f1 10 space enter enter enter", "4 25|4 100"),
        ("brag", "space d 0 0 d", "f3 100|f3 5|f3 25|f3 1 100|f3 1 50|+ 3 100|f1 550"),
        ("set-i-mig", "f1 10 f4 5 enter s s 5 s", "f4 10|f1 5|r 5"),
        ("set-i-mig", "t 10 f1", "f2 10|f1 10"),
        ("baccarat-banque", "f1 10 space", "f6 60|f3 enter 50|f9 up 20|c 90|s 1 left 10"),
        ("brag", "space", "f3 1 50|f2 1 50"),
    ],
)
def test_an_amount_at_the_wrong_moment_is_refused_whole(at, game, before, slips):
    dealer = at(game, before)
    entries = dealer.state.played.entries
    for slip in slips.split("|"):
        for ahead in (False, True):
            dealer.press(f"{slip} enter", ahead=ahead, pausing=False)
            assert (dealer.state.played.entries, dealer.screen.call_line.tone) == (entries, "bad")
            assert (dealer.screen.keys.prompt, dealer.screen.keys.tail) == (None, None), slip
    assert dealer.casino.find(Payment) == []


def test_a_named_seat_still_shows_its_digits(at):
    dealer = at("brag", "space d 0 0 d").press("f3 100 + 1 594 +", pausing=False)
    assert dealer.state.played.entries[-2:] == ("show 3 a 10 10 mixed", "show 1 5 9 4 flush")


@pytest.mark.parametrize("before", ["space", "space d", "space d 0 0 d"])
def test_a_top_up_on_the_keypad_in_mid_hand_is_taken_back(at, before):
    dealer = at("brag", before)
    entries = dealer.state.played.entries
    dealer.press("3 1 50 enter", pausing=False)
    assert (dealer.state.played.entries, dealer.screen.call_line.tone) == (entries, "bad")


@pytest.mark.parametrize(
    ("before", "key", "last"),
    [
        ("space d 1", "1", "draw 1 1"),
        ("space d 1", "right", "draw 1 1"),
        ("space d 0 0", "8", "check 1"),
        ("space d 0 0 d k k", "4", "show 3 k k 4 mixed"),
        ("space d 0 0 d k 9 4", "f", "show 3 k 9 4 flush"),
    ],
)
def test_a_doubled_key_that_ends_a_stage_does_not_act_in_the_next(at, before, key, last):
    dealer = at("brag", before)
    for moment in (5_000, 5_100):
        send(dealer.screen, key_event(key, at=moment))
    assert (dealer.settle().state.played.entries[-1], dealer.screen.keys.prompt) == (last, None)


@pytest.mark.parametrize(
    ("game", "before", "keys", "entries"),
    [
        ("brag", "space", "right|/ 8", "look 1;call 1;look 3;check 3"),
        ("brag", "space d 2", "right|8", "draw 1 2"),
        ("brag", "space d 0 0 d k k 4", "right|+ 8", "muck 1"),
        ("set-i-mig", "f1 10 f2 5 f4 5 enter s", "right|+ 0", "stand 2;stand 4"),
        ("set-i-mig", "f1 10 space", "f|+ *", "raise 1 10"),
        ("set-i-mig", "f1 10 enter j", "l k|9 -", "show 1 k;split 1"),
    ],
)
def test_one_phrase_may_make_several_entries(at, game, before, keys, entries):
    dealer = at(game, before)
    count = len(dealer.state.played.entries)
    for phrase in keys.split("|"):
        assert ";".join(dealer.press(phrase).state.played.entries[count:]).lower() == entries
        dealer.press("backspace")


def test_nobody_mucks_with_the_rest_before_a_hand_is_shown(at):
    dealer = at("brag", "space d 0 0 d right")
    assert (dealer.hand.showdown.mucked, dealer.screen.call_line.tone) == ((), "bad")


def test_going_on_says_mixed_but_the_last_hand_must_say_so_itself(at):
    dealer = at("brag", "space d 0 0 d k 9 4 q 7 2")
    assert (dealer.state.played.entries[-1], dealer.call) == (
        "show 3 k 9 4 mixed",
        "Flush or mixed?",
    )
    assert dealer.press("5").hand.settlement is None


def test_cards_keyed_with_pauses_outlast_a_stray_enter(at):
    assert len(at("baccarat-banque", "f1 10 space 4 2 5 enter").hand.cards) == 3


def test_an_escape_too_many_costs_no_key(at):
    dealer = at("red-dog", "f1 10 enter 5 6 escape enter 4 3")
    assert (dealer.sheet, dealer.state.played.number, len(dealer.hand.cards)) == (None, 2, 2)


@pytest.mark.parametrize(
    ("game", "keys", "entry", "back"),
    [
        ("set-i-mig", "f1 10 space + + 500", "raise 1 90", "410.00"),
        ("baccarat-banque", "f1 400 f2 700", "bet 2 right 600", "100.00"),
    ],
)
def test_the_most_that_fits_is_offered(at, game, keys, entry, back):
    dealer = at(game, f"{keys} enter y")
    assert dealer.state.played.entries[-1] == entry
    assert dealer.notice.endswith(f"Give back {back}.")


def test_the_keypads_plus_and_seat_change_a_bet_and_no_card(at):
    dealer = at("red-dog", "f1 15 enter 2 9 5 . enter + 1 10 enter")
    assert (bets(dealer), dealer.net["1"]) == (["1 10"], 10)
    assert dealer.press(". enter + + 3 -").net["1"] == -10


def test_a_changed_wager_is_listed_under_the_games_own_word(at):
    dealer = at("red-dog", "f4 15 enter 2 9 5 e f4 10 enter")
    (changed,) = (one for one in dealer.casino.find(Incident) if one.kind == "wager")
    assert "Box 4" in say(changed.what)


def test_spanish_cards_are_changed_by_their_own_numbers(casino, qapp):
    table = casino.open_table("T1", "set-i-mig", "min=2", settings={"card_faces": "spanish"})
    with Driver(casino, table) as dealer:
        dealer.press("f1 10 enter k e c").touch("12")
        assert dealer.call == "Which card in place of 12?"
        assert dealer.touch("10").state.played.entries[-1].lower() == "hit 1 j"


def test_a_digit_after_a_raise_is_pending_and_then_a_card(at):
    dealer = at("red-dog", "f3 10 enter 5 9 f3")
    dealer.screen.pause.setInterval(60_000)
    send(dealer.screen, key_event("7"))
    assert (dealer.settle().call, len(dealer.hand.cards)) == ("Pending  ›  7 …", 2)
    dealer.screen.pause.start(1)
    assert dealer.until(lambda: dealer.hand.settlement).net["3"] == 40


@pytest.mark.parametrize(
    ("game", "keys", "placed"),
    [
        ("red-dog", "f1 5 f2 5 enter", ["1 5", "2 5"]),
        ("red-dog", "+ 1 5 + 2 5 enter", ["1 5", "2 5"]),
        ("red-dog", "f1 f2 25 g 1 5 enter", ["2 25"]),
        ("red-dog", "enter 4 25 enter", ["4 25"]),
        ("red-dog", "f1 5 f2 500 f3 5 f4 5 enter", ["1 5"]),
        ("red-dog", "f2 5 f1 5 k 0 enter", ["2 5"]),
        ("set-i-mig", "f1 5 f2 5 enter", ["1 5", "2 5"]),
        ("baccarat-banque", "f6 60 enter f7 450 enter", ["6 right 60", "7 left 450"]),
        ("baccarat-banque", "6 60 + 7 450 enter", ["6 right 60", "7 left 450"]),
        ("baccarat-banque", "f1 up 20 f1 40 s 0 left 5 s 1 45 space", ["1 both 40", "a left 45"]),
    ],
)
def test_a_bet_is_its_seat_and_its_digits(at, game, keys, placed):
    dealer = at(game, keys)
    assert (bets(dealer), dealer.hand.cards) == (placed, ())


def test_a_usual_change_is_two_keys_or_two_touches(at):
    dealer = at("red-dog", "f1 35 enter 5 6 f1 20 enter 5 6 enter")
    for key, label, bet in [
        *(("d", "×2", 40), ("h", "½", 10), ("u", "+5", 25), ("w", "−5", 15)),
        *(("l", "Before 35", 35), ("e", "Also 45", 45), ("c", "25", 5)),
    ]:
        assert bets(dealer.press(f"f2 45 f1 {key}")) == [f"1 {bet}", "2 45"]
        dealer.press("f1 20 f2 45 enter").touch("seat:1", label)
        assert bets(dealer)[0] == f"1 {25 if key == 'c' else bet}"
        dealer.press("f1 20 enter")


def test_everyone_raises_in_one_key(at):
    assert at("red-dog", "f1 10 f4 25 enter 2 k f 7").net == {"1": 20, "4": 50, "house": -70}


def test_same_bets_leaves_out_a_player_who_has_left(at):
    dealer = at("red-dog", "f1 10 f4 25 enter 5 6 p 1 enter enter")
    assert bets(dealer) == ["4 25"]


def test_same_bets_places_those_that_fit_under_the_cover_and_names_the_rest(at):
    dealer = at("baccarat-banque", "f1 50 f2 80 f3 20 space enter enter enter 3 3 2 4 a 5")
    assert bets(dealer.press("c 75 enter enter")) == ["1 right 50", "3 right 20"]
    assert dealer.notice.startswith("Not placed: Seat 2. ")


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("red-dog", "f1 10 enter 5 9 f1 7 enter"),
        ("set-i-mig", "f1 10 enter 2 d 3 s 5 s enter"),
        ("brag", "space l c c 1 1 c c k 9 4 u q 7 2"),
    ],
)
def test_buttons_keep_their_places_through_a_hand(at, game, keys):
    dealer, places = at(game), {}
    for key in keys.split():
        if dealer.press(key).screen.keys.prompt is None:
            for button in dealer.screen.game_buttons.findChildren(KeyButton):
                if button.isVisible():
                    name, place = button.accessibleName(), button.geometry()
                    assert places.setdefault(name, place) == place, (key, name)


@pytest.mark.parametrize(
    ("game", "before", "keys"),
    [
        ("brag", "space d 0 0 d", "k 9 4 u"),
        ("baccarat-banque", "f1 10 enter", "space 5 enter enter 2 2 k 7 3 3"),
    ],
)
def test_no_button_takes_the_place_of_another(at, game, before, keys):
    dealer = at(game, before)

    def lower_row():
        actions = dealer.screen.keys.actions(dealer.screen.view())
        return [action.label.split()[-1][:5].lower() for action in actions if action.row == "lower"]

    first = lower_row()
    for key in keys.split():
        if not isinstance(dealer.press(key).screen.keys.prompt, AskCards):
            assert lower_row() == first, key
