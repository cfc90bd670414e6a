"""Keyboards and card readers, as an X server presents them. `test_on_x11` runs these."""

import subprocess

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.people.player_records import Payment, Player
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.ui.widgets.swipes import LATER_GAP
from tests.x11 import strike

SWIPES = ("600123\n", ";600123?\n", "%600123?\n", "+600123?\n")


class Keyboard(QObject):
    """It strikes keys by their place, and waits until the window has had them all."""

    def __init__(self, console):
        super().__init__()
        self.console, self.released = console, 0
        assert QGuiApplication.platformName() == "xcb"
        console.window.windowHandle().installEventFilter(self)
        console.window.activateWindow()
        console.until(console.window.isActiveWindow)
        self.layout("us")

    def eventFilter(self, watched, event):
        self.released += event.type() == QEvent.Type.KeyRelease and event.nativeScanCode() != 50
        return False

    def layout(self, name):
        subprocess.run(("setxkbmap", name), check=True)
        return self

    def burst(self, marks):
        wanted = self.released + len(marks)
        strike(marks)
        self.console.until(lambda: self.released >= wanted)
        QTest.qWait(LATER_GAP + 20)
        self.console.settle()
        return self

    def type(self, marks):
        for mark in marks:
            self.burst(mark)
        return self


@pytest.fixture
def at_table(casino, start_console):
    def start(table):
        console = start_console(casino, table=casino.state(table).table.name)
        return Keyboard(console), console.view

    return start


def test_letters_go_by_their_marks_on_latin_layouts_and_by_place_on_others(casino, at_table):
    table = casino.open_table()
    keyboard, _ = at_table(table)
    for layout, cards in (("fr", ["a", "q", "5"]), ("ru", ["q", "a", "5"])):
        keyboard.layout(layout).type("=15\nqa5")
        assert [entry.split()[1] for entry in casino.state(table).played.entries[1:]] == cards


def test_the_question_mark_shows_the_keys_and_folds_nobody(casino, at_table):
    table = casino.open_table("BR1", "brag", "")
    for seat in (1, 2, 3):
        casino.do(MoveSeating(table, f"sit {seat} 50"))
    casino.play(table, "")
    keyboard, screen = at_table(table)
    for layout, place in (("es", "_"), ("it", "_"), ("fr", "M"), ("ru", "&"), ("us", "?")):
        assert keyboard.layout(layout).type(place) and screen.sheet.accessibleName() == "Keys"
        assert keyboard.type(place) and screen.sheet is None
    assert casino.state(table).played.steps == ()


def test_a_swipe_at_a_table_offers_a_seat_and_is_never_cards_or_an_amount(casino, at_table):
    table, anna = casino.open_table(), casino.add_player(card="600123")
    casino.play(table, "bet 1 10")
    keyboard, screen = at_table(table)
    heads = casino.ask(lambda repository: repository.heads())
    for layout in ("us", "fr", "es", "ru"):
        for swipe in SWIPES:
            screen.keys.cancel()
            keyboard.layout(layout).burst(swipe)
            assert screen.call_line.call == "Seat Anna Puig?", (layout, swipe)
    keyboard.layout("us").type("g1").burst(SWIPES[0])
    keyboard.burst(";777001?\n")
    assert screen.call_line.notice == "No player has card 777001."
    assert casino.ask(lambda repository: repository.heads()) == heads
    keyboard.burst(SWIPES[1]).type("p4")
    assert casino.state(table).table.players == {"4": anna}
    keyboard.burst(SWIPES[1]).type("8")
    assert casino.state(table).played.entries == ("bet 1 10", "deal 8")


def test_where_nobody_has_a_card_keys_do_not_wait_and_a_swipe_is_undone(casino, at_table):
    table = casino.open_table()
    casino.play(table, "bet 1 10")
    keyboard, screen = at_table(table)
    assert not keyboard.console.shell.reader.expects_cards
    keyboard.burst(SWIPES[0]).type("g1").burst(SWIPES[0])
    assert (casino.state(table).played.entries, casino.find(Payment)) == (("bet 1 10",), [])
    for swipe in SWIPES[:2]:
        keyboard.type("" if screen.sheet else "p1").burst(swipe)
        assert keyboard.console.error == "No player has card 600123."
    assert casino.find(Player) == []


def test_a_badge_signs_in_and_a_card_at_the_cage_names_its_player(casino, start_console):
    anna, cashier = casino.add_player(card="600123"), casino.ids["cashier"]
    casino.do(ChangeStaff(cashier, "Pau", (Role.CASHIER,), "B-1704", None, True), "manager")
    casino.do(OpenCage(5_000_00, {25_00: 40}), "cashier", "pit_boss")
    console = start_console(casino)
    keyboard = Keyboard(console).layout("fr").burst("%B-1704?\n").type("4444\n")
    assert console.session.user.id == cashier
    console.press("Cash out")
    keyboard.type("\n50").burst(SWIPES[0])
    assert (console.find("Amount").text(), casino.find(Payment)) == ("50", [])
    keyboard.type("\n")
    assert [(paid.amount, paid.player_id) for paid in casino.find(Payment)] == [(50_00, anna)]
