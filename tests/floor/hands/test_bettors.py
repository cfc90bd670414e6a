import pytest

from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.seats import MoveSeating
from tests.disputed import BANQUE


@pytest.mark.parametrize(("banker", "written"), [("anna", "ANNA"), ("7", "07")])
def test_the_banker_may_not_bet(casino, banker, written):
    table = BANQUE._replace(moves=(f"bid {banker} 1000", "award")).open(casino)
    bet = f"bet {written} both 10"
    assert casino.refused(Enter(table, ("bet 1 left 5", bet))) == "banque-banker-bets"
    casino.play(table, "bet 1 left 5")
    assert casino.refused(Enter(table, (bet,))) == "banque-banker-bets"


def test_a_retired_banker_may_bet_but_not_in_a_correction_of_a_hand_she_banked(casino):
    table = BANQUE.played(casino)
    for move in ("retire", "bid 1 500", "award"):
        casino.do(MoveSeating(table, move))
    casino.play(table, "bet anna left 10")

    played, dispute = casino.get(PlayedHand, table, 1), casino.dispute(table, 1)
    bank, *rest = played.entries
    with_anna = Proposal("correct", (bank, "bet anna left 10", *rest))
    ruling = RuleOn(table, dispute, with_anna, "Camera 3")
    assert casino.refused(ruling, "pit_boss") == "banque-banker-bets"

    casino.do(ruling.but(proposal=Proposal("correct", BANQUE.corrected(played))), "pit_boss")
    assert casino.get(PlayedHand, table, 1).outcome.net["1"] == -100_00
