from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.tables.seats import MoveSeating
from tests.ui.driver import Driver


def test_a_corrected_stack_asks_for_a_supervisor_and_a_reason(qapp, casino):
    table = casino.open_table("B1", "brag", "big_blind=2")
    casino.do(MoveSeating(table, "sit 1 100"))
    with Driver(casino, table) as dealer:
        dealer.press("f1 9 120 enter").press("enter").sign("pit_boss")
        assert dealer.sheet.error.message == "Write a reason or a note."
        dealer.focus("Reason").type("Miscounted").press("enter enter enter")
        assert dealer.sheet is None
    [listed] = [one for one in casino.find(Incident) if one.kind == "override"]
    assert (listed.reason, listed.signers) == ("Miscounted", (casino.ids["pit_boss"],))
    assert casino.state(table).table.seating.players[1].stack == 120_00
