import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.disputes.handling import StateClaim
from dealer_console.floor.disputes.records import Debt, Dispute
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.table import DataTable
from tests.disputed import BANQUE, BRAG, RED_DOG


def touch_first_row(desk, name):
    table = desk.find(name, DataTable)
    place = table.visualRect(table.model().index(0, 1)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    return desk.settle()


def disputed(casino, desk, game=RED_DOG, who="pit_boss"):
    table = game.played(casino)
    dispute = casino.dispute(table, 1, "dealer")
    touch_first_row(desk.sign_in(who, "Disputes"), "Disputes")
    return table, dispute


def test_a_wrong_last_card_is_put_right_with_one_button_the_card_and_a_reason(casino, desk):
    table, _ = disputed(casino, desk)
    assert "2 is not strictly between 9 and K" in desk.text()

    desk.press("Correct").keys("Q").keys("\tCamera 3\n")

    assert casino.state(table).table.balance == 3_850_00
    assert {"✓ Ruling: Correct", "Box 1 gets 75.00", "Box 4 gets 150.00"} <= set(
        desk.text().split("\n")
    )
    assert desk.keys("\n").press("‹  Back").rows("Disputes") == []
    assert desk.press("All").rows("Disputes")[0][-1] == "Correct"


def test_what_does_not_change_hands_now_can_be_held_as_owed(casino, desk):
    table, _ = disputed(casino, desk)
    desk.press("Correct").keys("Q").press("Not all changes hands now…")
    desk.fill({"Player": "Box 4"}).submit().fill({"Changes hands now": "151"}).submit()
    assert "between 0 and the difference" in desk.error
    owed = "Held as owed, and settled at the cage"
    desk.fill({"Changes hands now": "100", "The rest": owed}).submit()
    assert "Is owed 50.00 at the cage." in desk.text()

    desk.press("Rule").keys("Tape\n")

    assert [(debt.party, debt.amount) for debt in casino.find(Debt)] == [("4", 50_00)]
    assert casino.state(table).table.balance == 3_900_00


def test_a_mispay_says_which_variance_it_explains(casino, desk):
    table, _ = disputed(casino, desk)
    casino.count(table, 4_040_00)
    desk.press("Mispay")
    desk.enter(desk.find("Box 4", AmountField), "35")
    assert "This explains −35.00 of a counted variance." in desk.settle().text()

    desk.fill({"Reason": "Tape"}).press("Rule")

    assert casino.get(PlayedHand, table, 1).mispaid == {"4": 35_00}
    assert casino.state(table).table.balance == 4_040_00


def test_it_says_whether_the_stacks_move_and_why_not(casino, desk):
    table, _ = disputed(casino, desk, BRAG)
    assert "The stacks or the bank move with it." in desk.press("Void").text()
    for move in ("leave 1", "sit 1 100"):
        casino.do(MoveSeating(table, move))
    assert "A player has left since" in desk.settle().text()


def test_a_ruling_above_the_users_rank_is_signed_on_the_spot_by_a_higher_one(casino, desk):
    disputed(casino, desk, who="inspector")
    desk.press("Correct").keys("Q").fill({"Reason": "Tape"})
    assert "This needs: a pit boss or manager who did not deal the hand." in desk.text()

    assert "This needs" in desk.press("Sign…").sign("inspector").error
    desk.sign("pit_boss")

    assert casino.find(Dispute)[0].rulings[0].signers == (casino.ids["pit_boss"],)


def test_claim_note_escalation_ruling_and_reopening(casino, desk):
    disputed(casino, desk, who="inspector")
    claim = {"What is claimed": "Núria saw <b>R&D", "Player": "Box 4", "Amount claimed": "600"}
    desk.press("Claim").fill(claim).submit()
    assert "For notice to the regulator" in desk.text()
    desk.press("Add a note").fill({"Note": "Ольга agrees", "Camera reference": "C12"}).submit()
    desk.press("Escalate").submit().press("‹  Back")
    assert desk.rows("Disputes")[0][3:] == ["Box 4  ·  Núria saw <b>R&D", "600.00", "Escalated"]

    touch_first_row(desk.sign_in("pit_boss", "Disputes"), "Disputes")
    desk.press("Stands").keys("Tape\n").press("Reopen").keys("New tape\n")
    assert "a manager" in desk.error
    desk.press("Cancel").sign_in("manager", "Disputes").press("All")
    touch_first_row(desk, "Disputes").press("Reopen").keys("New tape\n").tab("Notes (3)")

    for told in ("Ольга agrees  ·  Camera: C12", "Ruling: Stands", "Reopened  ·  New tape"):
        assert told in desk.text()
    assert desk.find("Stands").isEnabled()


@pytest.mark.parametrize("rival", ["ruling", "claim"])
def test_of_two_consoles_in_a_race_one_wins_and_the_other_is_told(casino, desk, rival):
    table, dispute = disputed(casino, desk)
    desk.press("Void").fill({"Reason": "Misdeal"})
    rival_is_done = threading.Event()
    desk.session.in_turn(desk.window, rival_is_done.wait)
    desk.find("Rule").click()

    first = RuleOn(table, dispute, Proposal("stands"), "Fine")
    casino.do(first if rival == "ruling" else StateClaim(table, dispute, "More", 9_00), "manager")
    rival_is_done.set()

    assert "Someone else changed this first" in desk.settle().text()
    assert casino.get(PlayedHand, table, 1).status == "settled"


def test_the_sheet_opens(casino, desk):
    disputed(casino, desk)
    assert desk.press("Print").sheet.accessibleName() == "Dispute sheet"


def test_a_flagged_hand_arrives_as_a_dispute_and_an_alert_that_leads_to_it(casino, desk):
    table = BANQUE.open(casino)
    casino.play(table, "bet 1 left 10; stand left; stand right; stand bank")
    casino.play(table, "show left A 2; show right 3 3; show bank 2 4")
    assert "against the rule" in desk.sign_in("pit_boss", "Disputes").rows("Disputes")[0][3]

    touch_first_row(desk.sign_in("pit_boss", "Alerts"), "Alerts").press("Replay")

    assert "BB1, hand 1" in desk.text()


def test_an_alert_is_acknowledged_by_name_with_a_note(casino, desk):
    table = RED_DOG.open(casino)
    for cents in (3_900_00, 3_800_00):
        casino.play(table, "bet 1 10; deal 5 6")
        casino.wait(minutes=1)
        casino.count(table, cents)
    touch_first_row(desk.sign_in("inspector", "Alerts"), "Alerts")
    assert desk.submit().error

    desk.keys("Tape asked for\n")

    older, newer = casino.find(Alert)
    assert (newer.acknowledged_by, newer.note) == (casino.ids["inspector"], "Tape asked for")
    casino.do(AcknowledgeAlert(table, older.id, "Seen"), "pit_boss")
    assert desk.settle().rows("Alerts") == []
    assert [row[-1] for row in desk.press("All").rows("Alerts")] == ["Ivo", "Núria"]
    assert "Tape asked for" in touch_first_row(desk, "Alerts").text()


def test_a_dispute_is_opened_and_ruled_on_by_keys_alone(casino, desk):
    casino.dispute(RED_DOG.played(casino), 1, "dealer")
    desk.sign_in("pit_boss", "Disputes").keys("\n")
    for _ in range(30):
        if desk.keys("\t").window.focusWidget().accessibleName() == "Stands":
            break
    desk.keys("\nSeen it\n")
    assert not casino.find(Dispute, live=True)


def test_a_variances_alert_leads_to_the_hand_that_would_explain_it(casino, desk):
    table = RED_DOG.open(casino)
    casino.play(table, "bet 4 35; deal 7 10; deal 8")
    casino.close_table(table, casino.state(table).table.balance - 35_00, "Short")
    desk.sign_in("pit_boss", "Alerts").keys("\n").press("Explain the variance")
    assert desk.rows("Leads")[0][-1] == "paid 5 to 1 in place of 4 to 1"
    assert "RD1, hand 1" in desk.press("Replay").text()


def test_the_ruling_that_is_shown_as_chosen_is_the_one_given(casino, desk):
    disputed(casino, desk)
    desk.press("Void").find("Void").setFocus()
    QTest.keyClick(desk.window.focusWidget(), Qt.Key.Key_Left)
    assert desk.settle().find("Void").isChecked()
    desk.fill({"Reason": "Misdeal"}).press("Rule")
    assert casino.find(Dispute)[0].rulings[0].verdict.kind == "void"


def test_tab_goes_through_a_ruling_from_top_to_bottom(casino, desk):
    disputed(casino, desk)
    desk.press("Mispay").keys("5").find("Claim").setFocus()
    stops = [desk.keys("\t").window.focusWidget().accessibleName() for _ in range(11)]
    kinds = ["Stands", "Correct", "Void", "Mispay", "Goodwill"]
    assert stops == [*kinds, "Box 1", "Box 1", "Box 4", "Box 4", "Reason", "Rule"]


def test_a_hand_without_bets_offers_every_box_for_a_mispay_and_can_be_corrected(casino, desk):
    table = casino.open_table(recording="cards")
    casino.play(table, "deal 9; deal K; deal 2")
    casino.dispute(table, 1, "dealer")
    touch_first_row(desk.sign_in("pit_boss", "Disputes"), "Disputes")
    assert len(desk.press("Mispay").all(None, AmountField)) == 6

    desk.press("Correct").keys("Q").keys("\tCamera 3\n")

    outcome = casino.state(table).played.outcome
    assert (outcome.entries[-1], outcome.net) == ("deal q", {})
