"""Keys pressed in a hand at a full table, through the real window and checked in the journal."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from dealer_console.engine.game import SHUFFLE_EACH_HAND
from dealer_console.engine.games import game_named
from dealer_console.floor.hands.records import PlayedHand
from tests.benchmarks.full_tables import TABLES, hands
from tests.benchmarks.result import Result
from tests.benchmarks.typists import ReleasedTypist, Typist
from tests.casino import Casino
from tests.ui.driver import Driver

HANDS = 200
TARGETS = {"red-dog": 11, "brag": 27, "set-i-mig": 32, "baccarat-banque": 32}


def essence(hand):
    return hand.bets(), [card.rank for card in hand.cards], hand.settlement.net


def mean_presses(casino, game, kind, count):
    """Every key counts, from the first hand's bets on: shuffles and top-ups too."""
    by_setting = kind.shuffles_by_setting and game == "set-i-mig"
    settings = {name: choices[0] for name, choices in game_named(game).settings.items()}
    settings |= {SHUFFLE_EACH_HAND: "yes"} if by_setting else {}
    table = casino.open_table("T1", game, TABLES[game].rules, settings)
    dealt, presses = list(hands(game, count)), 0
    with Driver(casino, table) as dealer:
        screen = dealer.press(TABLES[game].seating).screen
        typist = kind(game, lambda: screen.keys.actions(screen.view()))
        for hand in dealt:
            for key in typist.keys(hand):
                presses += 1
                assert dealer.press(key).screen.call_line.tone != "bad", (key, dealer.notice)
    stored = sorted(casino.find(PlayedHand, stream=table), key=lambda hand: hand.number)
    assert [essence(hand.state()) for hand in stored] == [essence(hand.last) for hand in dealt]
    assert [hand.outcome.net for hand in stored] == [hand.last.settlement.net for hand in dealt]
    return presses / count


def released_presses(game):
    """Those keys do not depend on what the screen offers, so they are only counted."""
    typist = ReleasedTypist(game, list)
    return sum(len(list(typist.keys(hand))) for hand in hands(game, HANDS)) / HANDS


def measure():
    app = QApplication([])
    for game, target in TARGETS.items():
        yield Result(
            f"presses a hand, first release's keys: {game}", "presses", released_presses(game)
        )
        with TemporaryDirectory() as folder:
            casino = Casino(str(Path(folder, "casino.db")))
            with casino.service:
                mean = mean_presses(casino, game, Typist, HANDS)
        yield Result(f"presses a hand, today's keys: {game}", "presses", mean, at_most=target)
    app.shutdown()
