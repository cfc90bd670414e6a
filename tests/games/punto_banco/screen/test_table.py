"""The roads follow the shoe at a real table."""

from dealer_console.floor.hands.play import VoidHand
from dealer_console.games.punto_banco.screen.roads import RoadSign
from dealer_console.service.preferences import change_preferences
from tests.ui.driver import Driver

CARDS = {"P": "4 5 k 7", "B": "k 7 4 5", "=": "q 6 j 6"}


def beads(dealer):
    switch = dealer.catch_up().screen.display
    dealer.until(lambda: not switch.behind)
    signs = (one for one in switch.window.pieces if isinstance(one, RoadSign))
    return "".join(one.text for one in signs if one.style == "solid")


def test_the_roads_hold_the_whole_shoe_and_start_afresh_with_the_next(casino, qapp):
    change_preferences(players_display=True)
    table, results = casino.open_table("PB1", "punto-banco", ""), "BBP=PBPPB=BPPBB"
    for result in results:
        casino.play(table, f"bet 1 punto 10;deal {CARDS[result]}")
    casino.play(table, "bet 1 punto 10;deal 2 3")
    casino.do(VoidHand(table, "A card fell."), "pit_boss")
    with Driver(casino, table) as dealer:
        assert beads(dealer) == results
        assert beads(dealer.press(f"enter {CARDS['P']}")) == results + "P"
        assert beads(dealer.press("backspace")) == results
        assert beads(dealer.press("9")) == results + "="
        assert beads(dealer.press("n")) == ""
        assert beads(dealer.press(f"enter {CARDS['B']}")) == "B"
