import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.calls import CallSupervisor
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.shifts import BeginCount
from dealer_console.store import leases
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.pit.floor_page import arrange
from dealer_console.ui.pit.tile import Tile
from dealer_console.ui.widgets.theme import colours
from tests.disputed import BRAG, GAMES, RED_DOG


def tile(desk, name="RD1"):
    return desk.find(name, Tile).accessibleDescription().split("\n")


def calls(desk):
    return [button.text() for button in desk.view.page.queue.buttons.values() if button.isVisible()]


def test_a_tile_tells_all_about_its_table_and_follows_the_journal_by_itself(casino, desk):
    table = RED_DOG.played(casino)
    casino.wait(minutes=30)
    casino.service.execute(TakeTable(table), Actor(None, None, "table 1"))
    casino.dispute(table, 1)
    desk.sign_in("pit_boss", "Floor")

    assert tile(desk) == [
        "Red Dog · 5 – 200",
        "Ольга · 0:30",
        "Not between: the house wins",
        "Float: 4,075.00",
        "Win: +75.00",
        "Drop: 0.00",
        "Players: 2",
        "Hands an hour: 2",
        "Disputes: 1",
        "Alerts: 0",
    ]
    casino.do(Enter(table, ("bet 1 10", "deal 8 8 8")), console="table 1")
    desk.until(lambda: "Win: −35.00" in tile(desk))


def test_a_console_unheard_for_over_15_seconds_looks_quiet_until_it_beats(casino, desk):
    table = RED_DOG.open(casino)
    page = desk.sign_in("pit_boss", "Floor").view.page
    assert "◌ No console" in tile(desk)
    casino.service.execute(TakeTable(table), Actor(None, None, "table 1"))

    def status_after(**elapsed):
        casino.wait(**elapsed)
        page.tick()
        return tile(desk.settle())[2]

    assert status_after(seconds=15) == "Place your bets"
    assert status_after(seconds=1) == "◌ Out of touch since 22:00"
    leases.beat(casino.service.database, table, "table 1", casino.now)
    assert status_after(seconds=1) == "Place your bets"


def test_nothing_gives_away_the_float_during_a_count(casino, desk):
    casino.do(BeginCount(RED_DOG.played(casino)))
    desk.sign_in("pit_boss", "Floor")
    assert {"Float: —", "Win: —"} <= set(tile(desk))

    desk.press("RD1")

    assert "75.00" not in desk.text()
    assert not desk.find("Request a fill").isEnabled()
    assert not desk.find("Explain a variance").isEnabled()
    assert "4,075.00" in desk.press("Cancel the count").text()


def test_calls_queue_oldest_first_and_a_disputes_call_opens_it(casino, desk):
    red_dog, brag = RED_DOG.played(casino), BRAG.played(casino)
    casino.dispute(red_dog, 1, "dealer")
    casino.wait(minutes=2)
    casino.do(CallSupervisor(brag, "signature"))
    casino.wait(minutes=1)
    desk.sign_in("pit_boss", "Floor")
    assert calls(desk) == ["☎ RD1 · 3 min\nDispute", "☎ BR1 · 1 min\nSignature"]

    desk.press(calls(desk)[0], "Stands").keys("Seen it\n").press("‹  Back", "‹  Back")
    desk.press(*calls(desk), "☎ Answered: Signature", "‹  Back")

    assert calls(desk) == []
    assert not casino.find(Dispute, live=True)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_a_tile_opens_on_a_live_felt_that_takes_no_entries(casino, desk, game):
    table = game.open(casino)
    desk.sign_in("pit_boss", "Floor").press(game.name)
    casino.play(table, game.entries)
    felt = desk.settle().find("The table", Felt)
    heads = casino.ask(lambda repository: repository.heads())

    QTest.mouseClick(felt, Qt.MouseButton.LeftButton)
    desk.keys("15\n")

    assert felt.view.result.net == casino.state(table).played.outcome.net
    assert casino.ask(lambda repository: repository.heads()) == heads


def test_a_fill_is_proposed_and_a_credit_is_not(casino, desk):
    table = RED_DOG.open(casino)
    casino.play(table, "bet 1 100; deal 8 8 8")
    desk.sign_in("pit_boss", "Floor").press("RD1", "Request a fill").submit()
    desk.press("Request a credit").submit()
    assert desk.error
    desk.fill({"Chips of 100": "2"}).submit()

    assert [(slip.kind, slip.total) for slip in casino.find(Slip)] == [
        ("fill", 1_100_00),
        ("credit", 200_00),
    ]
    assert "Requested" in desk.text()


def test_a_frozen_hand_is_released_or_voided(casino, desk):
    table = RED_DOG.open(casino)
    casino.play(table, "bet 1 10")
    casino.dispute(table, 1, "dealer")
    desk.sign_in("inspector", "Floor").press("RD1", "Release")
    assert desk.window.focusWidget().accessibleName() == "‹  Back"
    casino.play(table, "deal 5")
    casino.dispute(table, 1, "dealer")

    desk.settle().press("Void the hand").keys("Card on the floor\n")

    assert casino.state(table).played.status == "void"
    assert desk.find("The table", Felt).view.hand is None


def test_a_player_is_seated_and_named_in_a_dispute_on_no_hand(casino, desk):
    table, anna = RED_DOG.open(casino), casino.add_player("<b>Anna")
    desk.sign_in("pit_boss", "Floor").press("RD1", "Seat a player", "Box 4").keys("anna\n")
    desk.press("Raise a dispute").fill({"Player": "Box 4 (<b>Anna)", "Amount claimed": "20"})
    desk.submit()

    assert not desk.find("Correct").isEnabled()
    desk.press("Goodwill").fill({"Reason": "A spilt drink"}).press("Rule")

    (dispute,) = casino.find(Dispute)
    assert (dispute.hand, dispute.player_id, dispute.open) == (None, anna, False)
    assert "Box 4 (<b>Anna) gets 20.00" in desk.text()
    assert casino.state(table).table.balance == 3_980_00


def test_a_variance_is_explained_from_the_table_even_after_a_shift_change(casino, desk):
    table = RED_DOG.played(casino)
    casino.close_table(table, 4_025_00, "Short", change_shift=True)
    desk.sign_in("pit_boss", "Floor").press("RD1", "Explain a variance")
    assert "50.00" in desk.text()


@pytest.mark.parametrize(
    ("tables", "form"),
    [(1, "felt"), (7, "felt"), (8, "felt"), (9, "full"), (15, "full"), (50, "brief")],
)
def test_every_table_fits_on_one_screen(tables, form):
    room = QRect(0, 0, 1040, 670)
    chosen, places = arrange(tables, room.width(), room.height(), None)
    assert (chosen, len(places)) == (form, tables)
    assert all(room.contains(place) for place in places)
    assert not any(a.intersects(b) for n, a in enumerate(places) for b in places[:n])
    assert arrange(tables, room.width(), room.height(), False)[0] != "brief"


def test_a_fill_on_its_way_is_not_proposed_again(casino, desk):
    table = RED_DOG.open(casino)
    casino.play(table, "bet 1 100; deal 8 8 8")
    casino.request_slip(table, "fill", {25_00: 20})
    desk.sign_in("pit_boss", "Floor").press("RD1", "Request a fill")
    assert "Fill 1 · Requested  ·  500.00" in desk.text()
    desk.submit()
    second = casino.find(Slip)[1]
    assert second.total == 600_00
    assert 500_00 not in second.chips, "the opener had none"


def test_a_table_lists_its_last_hands_and_a_dispute_is_on_the_latest_or_none(casino, desk):
    table = RED_DOG.played(casino)
    casino.play(table, "bet 1 10; deal 5 6")
    desk.sign_in("pit_boss", "Floor").press("RD1")
    assert [row[1:3] for row in desk.rows("Last hands")] == [["2", "5 6"], ["1", "9 2 K"]]
    desk.press("Raise a dispute").submit().press("‹  Back", "Raise a dispute")
    desk.fill({"Hand": "RD1, about no particular hand"}).submit().press("‹  Back")
    assert {one.hand for one in casino.find(Dispute)} == {2, None}

    casino.do(BeginCount(table))
    assert desk.settle().rows("Last hands") == []


def test_the_side_bar_keeps_a_pages_place_and_a_second_press_leads_back_to_it(casino, desk):
    RED_DOG.played(casino)
    desk.sign_in("pit_boss", "Floor").press("RD1", "Replay", "Alerts", "Floor")
    QTest.keyClick(desk.window.focusWidget(), Qt.Key.Key_Left)
    assert "Dealt: 2" in desk.text()
    assert desk.press("Floor").all("RD1", Tile)
    assert not desk.all("‹  Back")


def test_calls_that_do_not_fit_are_counted_and_never_widen_the_window(casino, desk):
    for number in range(8):
        casino.do(CallSupervisor(RED_DOG.open(casino, f"High limit salon {number}"), "fill"))
        casino.wait(minutes=1)
    desk.sign_in("pit_boss", "Floor")
    assert desk.window.width() == 1280
    assert calls(desk)[0].startswith("☎ High limit salon 0")
    assert f"+{8 - len(calls(desk))}" in desk.text().split("\n")


def test_a_tiles_felt_lies_on_the_tiles_own_colour(casino, desk):
    table = RED_DOG.open(casino)
    shown = desk.sign_in("pit_boss", "Floor").find("RD1", Tile)
    assert shown.felt.grab().toImage().pixelColor(0, 0).name() == colours().window

    casino.service.execute(TakeTable(table), Actor(None, None, "table 1"))
    desk.view.page.tick()
    desk.settle()

    assert shown.felt.grab().toImage().pixelColor(0, 0).name() == colours().panel
