"""The players' display, beside a real dealer's screen."""

import json
import os
import re
import subprocess
import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QApplication

from dealer_console.engine.cards import packs
from dealer_console.engine.game import Terms
from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.calls import CallSupervisor
from dealer_console.floor.tables.seats import MoveSeating, SeatPlayer
from dealer_console.games.brag.rules.ranking import strength_of
from dealer_console.service.preferences import change_preferences, load_preferences
from dealer_console.text import local
from dealer_console.ui.display.board import Board, layout_for
from dealer_console.ui.display.window import DisplayWindow
from dealer_console.ui.felt.cards import CardFace
from dealer_console.ui.felt.pieces import GOLD, Tag
from tests.ui.driver import Driver
from tests.ui.keyboard import send_keys

# The rules, the moves before the hand, its entries, and what the display says at the end.
GAMES = {
    "red-dog": (
        "min=5 max=200",
        [],
        "bet 1 10;deal 4h;deal 7c;deal 5s",
        ["RED DOG", "5 – 200", "Spread 2", "4 to 1", "11 to 1", "Between: pay 4 to 1"],
    ),
    "brag": (
        "rake=5",
        ["sit 1 50", "sit 2 50", "sit 3 50"],
        "look 1;call 1;call 2;check 3;draw 2 1;draw 3 0;draw 1 2;check 2;check 3;check 1;"
        "show 2 Ah 2c 3d;muck 3;show 1 As Ks 9s",
        ["THREE CARD BRAG", "Big blind 2", "Prial", "5%", "Seat 2 wins: Run A-2-3"],
    ),
    "set-i-mig": (
        "min=2 max=100",
        ["banker 3"],
        "bet 1 10;bet 2 4;hit 1 2;stand 1;show 2 3;hit 2;stand 2;show bank 6;stand bank;"
        "show 1 5;show 2 J",
        ["SET I MIG", "2 – 100", "Loses ×4", "7 · Wins", "3½ · Loses"],
    ),
    "baccarat-banque": (
        "min=10 max=1000 commission=2.5",
        ["sit 1", "bid vladimir 900", "award"],
        "bet 1 right 20;bet ingrid left 30;stand left;hit right 9;show bank 2 3;stand bank;"
        "show left K 7;show right 2 A",
        ["BACCARAT BANQUE", "10 – 1,000", "2.50%", "0–4", "7 · Wins", "2 · Loses"],
    ),
    "punto-banco": (
        "min=10 max=500 commission=4",
        [],
        "bet 1 banco 20;bet ingrid tie 5;deal 2 3;deal K 3;deal 7;deal 5",
        [
            "PUNTO BANCO",
            "Banco · less 4%",
            "2 · Loses",
            "8 · Wins",
            "Banco wins, 8 to 2",
            "Big road",
        ],
    ),
    "blackjack": (
        "min=5 max=200 hole_card=yes side_a=6/12",
        [],
        "bet 1 10;bet 4 10;deal 8 A K;deal 8 Q;peek;split 1;deal 9;stand 1;deal K;stand 1;deal 8",
        ["BLACKJACK", "3:2", "6/12", "17 · Loses", "18 · Ties", "Blackjack · Wins"],
    ),
}


def seated(casino, game):
    rules, moves, *_ = GAMES[game]
    table = casino.open_table("T1", game, rules)
    for move in moves:
        casino.do(MoveSeating(table, move))
    return table


@pytest.fixture
def turned_on(qapp):
    change_preferences(players_display=True)


def display_of(dealer):
    """The window, once it has caught up with the journal."""
    switch = dealer.catch_up().screen.display
    dealer.until(lambda: not switch.behind)
    return switch.window


def play(dealer, entries):
    for entry in entries.split(";"):
        dealer.screen.link.send(Enter(dealer.table, (entry,)))
        dealer.settle()
    return display_of(dealer)


def words(window):
    return window.accessibleDescription().split("\n")


def cards_on_the_table(window):
    """Face up, leaving out the recent hands along the foot."""
    foot = window.height() / window.scale * 0.75
    faces = (one for one in window.pieces if isinstance(one, CardFace) and one.box.y < foot)
    return sorted(str(face.card) for face in faces if face.card)


def open_displays():
    return [
        one
        for one in QApplication.topLevelWidgets()
        if isinstance(one, DisplayWindow) and one.isVisible()
    ]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_follows_a_hand_and_never_shows_a_hidden_card_a_name_a_float_or_an_alert(
    casino, turned_on, game
):
    table, (*_, entries, expected) = seated(casino, game), GAMES[game]
    casino.do(SeatPlayer(table, "1", casino.add_player("Anna Puig")), "pit_boss")
    casino.do(CallSupervisor(table, "fill"))
    with Driver(casino, table) as dealer:
        for entry in entries.split(";"):
            window, state = play(dealer, entry), casino.state(table)
            secrets = "Anna|Puig|Vladimir|Ingrid|Ольга|Núria|Float|supervisor|dispute|alert"
            assert not re.search(
                f"{secrets}|{local.chips(state.table.balance)}",
                window.accessibleDescription(),
                re.I,
            )
            assert cards_on_the_table(window) == sorted(map(str, state.hand.cards))
        assert dealer.notice == "A supervisor has been called."
        assert {*expected} <= set(before := words(window))
        assert "Hand 1" in before or layout_for(game).score
        casino.dispute(table, 1)
        assert words(display_of(dealer)) == before


def test_cards_that_are_only_keyed_are_not_shown_and_one_taken_back_goes(casino, turned_on):
    table = seated(casino, "baccarat-banque")
    casino.play(table, "bet 1 right 20;close")
    with Driver(casino, table) as dealer:
        dealer.touch("hand:left").press("k")
        assert dealer.screen.keys.typing.cards
        assert cards_on_the_table(display_of(dealer)) == []
        assert cards_on_the_table(display_of(dealer.press("7"))) == ["7", "K"]
        assert cards_on_the_table(display_of(dealer.press("backspace"))) == []


def test_the_pay_table_marks_the_spread_and_a_closed_table_says_so(casino, turned_on):
    table = seated(casino, "red-dog")
    with Driver(casino, table) as dealer:
        pieces = play(dealer, "bet 1 10;deal 4h;deal Kc").pieces
        (lit,) = [at for at, one in enumerate(pieces) if isinstance(one, Tag) and one.fill == GOLD]
        assert pieces[lit + 1].text == "Spread 4–11"
    with Driver(casino, casino.add_table()) as dealer:
        assert "This table is closed" in words(display_of(dealer))


def test_it_speaks_the_venues_language_and_marks_a_practice_floor(casino, turned_on):
    table = seated(casino, "baccarat-banque")
    with Driver(casino, table) as dealer:
        window = display_of(dealer)
        assert "2.50%" in words(window)
        assert "Practice floor" not in window.accessibleDescription()
        now, venue = dealer.screen.link.now, dealer.session.venue
        window.show_table(now, venue.but(language="es"))
        assert "2,50%" in words(window)
        window.show_table(now, venue.but(practice=True))
        assert "Practice floor: nothing here is real money" in words(window)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_fits_any_screen_and_repaints_all_that_changed(casino, turned_on, game):
    table = seated(casino, game)
    with Driver(casino, table) as dealer:
        window = display_of(dealer)
        for entry in GAMES[game][2].split(";"):
            play(dealer, entry)
        QApplication.processEvents()
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        afresh = window.grab().toImage().convertToFormat(on_screen.format())
        pairs = set(zip(on_screen.constBits(), afresh.constBits(), strict=True))
        assert max(abs(one - other) for one, other in pairs) <= 1, "a gradient may round either way"
        for size in ((3840, 2160), (2560, 720), (1024, 768), (600, 600), (1080, 1920), (240, 240)):
            window.resize(*size)
            canvas = QRectF(-1, -1, size[0] / window.scale + 2, size[1] / window.scale + 2)
            for piece in window.pieces:
                assert min(piece.box.width, piece.box.height) > 0
                assert canvas.contains(piece.box.rect)


def test_the_menu_turns_it_on_for_this_computer_and_the_dealer_keeps_the_keyboard(casino, office):
    table = seated(casino, "red-dog")

    def sit_down():
        office.shell.show_table(table)
        return office.settle().view.display

    assert not sit_down().is_on
    office.keys("m").press("Show players' display")
    (window,) = open_displays()
    assert window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    assert QApplication.focusWidget() is office.view
    assert not window.isFullScreen()
    send_keys(window, "+ 1 1 0 enter")
    assert office.settle().view.link.now.hand.wagered() == {"1": 10_00}
    assert QApplication.focusWidget() is office.view

    office.shell.show_home()
    assert not open_displays()
    sit_down()
    office.until(open_displays).keys("m").press("Hide players' display")
    assert not open_displays()
    assert not load_preferences().players_display


def test_the_hands_that_stand_for_brags_kinds_are_the_engines_best():
    best = {
        strength.kind: strength for strength in sorted(map(strength_of, combinations(packs(1), 3)))
    }
    board = Board("brag", Terms("", {}), None, "", (), practice=False)
    listed = [line.pays.replace("♠", "").split() for line in layout_for("brag").pay_table(board)]
    assert listed == [best[kind].spelling.split("-") for kind in sorted(best, reverse=True)]


BESIDE = """
from PySide6.QtWidgets import QApplication
from dealer_console.ui.display.window import DisplayWindow
app = QApplication([])
window = DisplayWindow()
for dealers in app.screens():
    window.open_beside(dealers)
    app.processEvents()
    print(window.screen().name(), window.isFullScreen(), window.width())
"""


def test_it_fills_the_screen_that_is_not_the_dealers(tmp_path):
    screens = [
        {"name": "desk", "x": 0, "y": 0, "width": 1280, "height": 800},
        {"name": "wall", "x": 1280, "y": 0, "width": 1920, "height": 1080},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    shown = subprocess.run(
        [sys.executable, "-c", BESIDE],
        cwd=tmp_path,
        env=os.environ | platform,
        capture_output=True,
        text=True,
        check=True,
    )
    assert shown.stdout.splitlines() == ["wall True 1920", "desk True 1280"]
