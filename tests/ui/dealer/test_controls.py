"""What happens at a table besides hands: people, counts, slips and mistakes."""

from dealer_console.floor.cage.slips import RequestSlip, SendSlip
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.service import queries
from dealer_console.service.pins import PRACTICE_COST, hash_pin
from dealer_console.ui.widgets.basic import Button
from tests.casino import OPENER, login
from tests.ui.driver import Driver

SHORT = OPENER | {25_00: 58}
PIN = login("pit_boss")[1]


def top_right(dealer):
    return dealer.screen.heading.words[2]


def test_the_dealer_changes_by_pin_in_mid_hand(dealer):
    dealer.press("f1 10 enter 4 o =6 enter 1234 enter")
    assert dealer.sheet.error.message and top_right(dealer) == "Ольга"
    dealer.press("6666 enter j 9")
    assert (top_right(dealer), dealer.tray) == ("Dani", 3990)


def test_a_name_is_shown_as_it_is_written(casino, dealer):
    name = "Núria <b>R&D"
    casino.do(
        AddStaff(name, (Role.DEALER,), pin_hash=hash_pin("7777", PRACTICE_COST), own_pin=True),
        "manager",
    )
    dealer.until(lambda: len(dealer.session.staff) == 7).press("o =7 enter 7777 enter")
    assert top_right(dealer) == name


def test_forms_are_worked_on_a_keypad_without_num_lock(casino, table):
    with Driver(casino, table, "keypad-unlocked") as dealer:
        assert dealer.press(". 3 1 /").sheet is None
        assert top_right(dealer.press(". 7 6 + 6666 enter")) == "Dani"


def test_only_a_supervisor_sees_the_float_and_not_during_a_count(dealer):
    dealer.press("m 24").sign("dealer")
    assert dealer.sheet.error.message and top_right(dealer) == "Ольга"
    dealer.press("escape m 24").sign("inspector")
    assert top_right(dealer) == "Float 4,000.00  ·  Ольга"
    dealer.press("m 11")
    assert top_right(dealer) == "Ольга" and "4,000" not in dealer.text
    dealer.press("escape").screen.link.float_shown.start(0)
    dealer.until(lambda: top_right(dealer) == "Ольга")
    assert dealer.call == "Place your bets"


def test_one_stray_escape_keeps_a_typed_count_and_a_second_says_that_it_is_cancelled(dealer):
    dealer.press("m 14").count(SHORT).press("escape")
    assert "again" in dealer.sheet.error.message and dealer.state.table.counting
    assert dealer.press("escape").sheet is None
    assert (dealer.notice, dealer.state.table.counting) == ("The count is cancelled.", False)


def test_a_close_that_is_left_after_its_count_says_that_the_table_is_open(dealer):
    dealer.press("m 14").count(SHORT).sign("pit_boss").press("escape")
    assert dealer.notice == "Counted, but still open. To finish, choose “Close the table” again."


def test_a_spot_count_and_its_recount_are_both_kept(dealer):
    dealer.press("m 11").count(SHORT).sign("dealer")
    assert dealer.sheet.error.message and dealer.state.table.counting
    dealer.press("escape escape m 11").count(SHORT).sign("pit_boss")
    assert "Short" in dealer.text and "−50.00" in dealer.text and dealer.tray == 3950
    dealer.choose("Recount").count(OPENER).sign("pit_boss")
    assert (dealer.notice, dealer.tray) == ("The count agrees: 4,000.00.", 4000)
    counts = [(count.total, count.blind) for count in dealer.state.shift.counts[1:]]
    assert counts == [(3950_00, True), (4000_00, False)]


def test_a_count_that_a_restart_cut_short_can_be_given_up(casino, table):
    with Driver(casino, table) as dealer:
        dealer.press("m 11")
    with Driver(casino, table) as dealer:
        assert dealer.press("b 1 50 enter").notice.startswith("The tray is being counted.")
        assert dealer.press("enter").call == "Place your bets"


def test_at_a_change_of_shift_one_count_closes_and_opens(dealer):
    first = dealer.state.shift.id
    dealer.press("p 1 =Anna enter f1 10 enter 5 6 m 13").count(OPENER).sign("pit_boss")
    assert "No variance" in dealer.text
    dealer.press(f"{PIN} enter escape")
    table = dealer.state.table
    assert (table.last_shift_id, dealer.state.shift.counts[0].total) == (first, 4000_00)
    assert dealer.press("f1 10 enter 4 9 7").screen.view().name_at(1) == "Anna"
    assert dealer.tray == 3990


def test_a_slip_in_transit_holds_up_the_close_and_can_be_rejected(casino, dealer):
    dealer.press("b 1 500 enter v 2 m 21")
    assert "500.00" not in dealer.text
    assert "500.00" in dealer.choose("Propose a fill").sign("pit_boss").text
    dealer.focus("Staff number").sign("pit_boss")
    casino.do(SendSlip(dealer.table, 1), "cashier")
    dealer.catch_up().press("m 14")
    assert dealer.notice == "Slip 1 is in transit. Sign for it or void it first."
    dealer.press("i").choose("Reject").type("One short").press("enter enter 2222 enter")
    assert (dealer.screen.link.now.slips[0].status, dealer.tray) == ("rejected", 3500)


def test_a_gap_is_recorded_from_paper_and_marks_the_next_count(casino, dealer):
    casino.wait(hours=2)
    dealer.press("m 34 2230 enter 2575").choose("Next")
    assert "2130 for 21:30" in dealer.sheet.error.message
    dealer.focus("Until").press("2330").choose("Add a buy-in")
    dealer.press("2245 enter =4 enter 200 enter")
    assert dealer.rows == [["22:45", "Buy-in: Box 4", "200.00"]]
    dealer.choose("Next").type("Power cut").press("enter").sign("pit_boss")
    assert (dealer.notice, dealer.tray) == ("The gap is recorded. Count the tray next.", 3800)
    dealer.press("m 11").count(OPENER).sign("pit_boss")
    assert dealer.state.shift.counts[-1].unrecorded_play


def test_two_keys_freeze_the_hand_until_a_supervisor_releases_it(casino, dealer):
    dealer.press("f1 10 enter 4 j x y x")
    assert (dealer.call, len(casino.find(Dispute))) == ("Dispute: the hand is frozen", 1)
    for key in ("9", "backspace"):
        assert dealer.press(key).notice.startswith("The hand is frozen until a supervisor")
    dealer.press("enter").sign("pit_boss").press("9")
    assert dealer.tray == 3990


def test_a_release_from_the_pit_reaches_the_table(casino, dealer):
    dealer.press("f1 10 enter 4 j x y")
    casino.do(ReleaseHand(dealer.table), "pit_boss")
    assert (dealer.catch_up().call, dealer.notice) == ("Six cards, pays 1 to 1", "")


def test_voiding_a_frozen_hand_answers_the_call(dealer):
    dealer.press("f1 10 enter 4 x y + =Misdeal enter").sign("pit_boss")
    assert (dealer.call, dealer.state.table.calls) == ("Place your bets", {})


def test_a_misdeal_is_voided_with_a_reason(dealer):
    dealer.press("f1 10 enter 4 j m 31 enter").sign("pit_boss")
    assert dealer.sheet.error.message and dealer.state.played.in_play
    dealer.focus("Reason").type("Card exposed").press("enter enter enter")
    assert (dealer.notice, dealer.tray) == ("The hand is void. Give every stake back.", 4000)
    assert dealer.press("enter 5 6").call == "No game"
    assert [line[1] for line in dealer.screen.last_hands.lines] == ["5 6", "Void"]


def test_a_wrong_buy_in_is_reversed(dealer):
    dealer.press("b 1 300 enter g enter 5 enter m 33")
    assert [row[1:] for row in dealer.rows] == [["Tip", "", "5.00"], ["Buy-in", "Box 1", "300.00"]]
    dealer.press("down enter =Twice enter").sign("pit_boss")
    assert (dealer.notice, dealer.tray) == ("300.00 is reversed.", 4000)


def test_a_card_reader_seats_a_player_in_one_box_only(casino, dealer):
    casino.add_player("Anna Puig", card="600123")
    dealer.press("b 4 100 enter p 4 600123 enter", ahead=True)
    assert dealer.screen.view().names == {"4": "Anna Puig"}
    dealer.press("p 2 600123 enter")
    assert dealer.notice == "That player is already at place 4 of this table."


def test_a_large_buy_in_asks_who_the_player_is_and_is_then_posted(dealer):
    dealer.press("b 2 3000 enter")
    assert dealer.tray == 4000 and "must be named or described" in dealer.sheet.error.message
    dealer.press("=Jordi enter")
    assert (dealer.notice, dealer.tray) == ("The buy-in is posted.", 1000)


def test_a_supervisor_checks_a_document_at_the_table_and_the_buy_in_is_posted(casino, dealer):
    casino.change_settings(thresholds=Thresholds(identity_from=2_000_00))
    casino.add_player(card="600123", born="1980-03-02", document="DNI 4455X")
    dealer.press("p 4 600123 enter").press("b 4 2000 enter")
    assert dealer.tray == 4000

    dealer.sheet.checked.click()
    dealer.focus("Staff number").sign("pit_boss")

    assert (dealer.notice, dealer.tray) == ("The buy-in is posted.", 2000)


def test_a_call_for_a_supervisor_shows_until_it_is_withdrawn(dealer):
    assert dealer.press("v 1").notice == "A supervisor has been called."
    assert dealer.press("v 1").notice == ""


def test_the_practice_floor_says_whom_to_sign_as_and_has_a_tray_to_count(floor, start_console):
    console = start_console(db=floor)
    table = console.settle().session.service.query(queries.tables)[0]
    console.shell.show_table(table.id)
    assert "Ольга: No. 5, PIN 5555" in console.settle().text()
    assert console.keys("5\n5555\n").sheet is None
    console.keys("m11").press("Count it for me").keys("2\n2222\n")
    assert console.window.view.call_line.notice.startswith("The count agrees")


def test_a_live_table_offers_no_count_of_its_own(dealer):
    buttons = dealer.press("m 11").sheet.findChildren(Button)
    assert {"Sign", "Count it for me"} & {one.text() for one in buttons} == {"Sign"}


def test_a_fill_on_its_way_is_not_proposed_again(casino, dealer):
    casino.do(RequestSlip(dealer.table, "fill", {100_00: 5}), "pit_boss")
    dealer.catch_up().press("b 1 500 enter m 21").choose("Propose a fill").sign("pit_boss")
    assert dealer.sheet.error.message == "The float needs no fill."


def test_a_slip_that_is_sent_while_the_dealer_chooses_can_be_signed(casino, dealer):
    for _ in range(2):
        casino.do(RequestSlip(dealer.table, "fill", {100_00: 5}), "pit_boss")
    assert dealer.catch_up().press("i").call == "Which slip?"
    casino.do(SendSlip(dealer.table, 1), "cashier")
    assert dealer.catch_up().press("1 2222 enter").tray == 4500


def test_a_second_console_is_told_and_takes_over_on_the_same_hand(casino, table, dealer):
    dealer.press("f1 10 enter 4")
    with Driver(casino, table, console="spare") as spare:
        assert spare.call == "This table is being run from table 1"
        assert spare.press("j").notice == "This console does not run the table."
        spare.press("enter").sign("dealer")
        assert spare.sheet.error.message
        spare.press("escape enter").sign("pit_boss")
        assert spare.call == "Second card"
        assert dealer.catch_up().press("k").call == "This table is being run from spare"
        assert spare.press("j 9").tray == 3990


def test_leaving_signs_the_dealer_out_and_frees_the_table(casino, table, dealer, qtbot):
    with qtbot.waitSignal(dealer.screen.left):
        dealer.press("m 43")
    with Driver(casino, table, console="spare") as spare:
        assert spare.sheet.accessibleName() == "Sign in to deal"
