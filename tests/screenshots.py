"""Draws the manual's pictures: `make screenshots`, or with `--language`, `--theme` and `--out`."""

import argparse
import os
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealer_console.cli import main
from dealer_console.engine.games import game_named
from dealer_console.floor.cage.slips import RequestSlip
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.estimates import EstimateTray, RatePlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.paths import bundled
from dealer_console.practice.crew import ROULETTE
from dealer_console.practice.floor import adopt_language, open_practice_floor
from dealer_console.practice.players import play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.service import queries
from dealer_console.service.presets import presets
from dealer_console.service.service import SYSTEM
from dealer_console.store import leases
from dealer_console.text.language import LANGUAGES, speaking
from dealer_console.text.say import tr
from dealer_console.ui.dealer.screen import DealerScreen
from dealer_console.ui.shell.pages import PAGES
from dealer_console.ui.widgets.table import DataTable
from dealer_console.ui.widgets.theme import THEMES, apply_theme
from tests.ui.keyboard import key_event, key_names, send
from tests.ui.office import Console

IN_THE_MANUAL = {
    *("red-dog", "brag", "set-i-mig", "baccarat-banque", "count", "display", "training"),
    *("pit", "dispute", "cage", "reports", "blackjack", "punto-banco-display"),
    *("counted-tables", "staff", "audit"),
}
_PAGE_NAMES = {"Floor": "pit"}
_KEYS = {
    "red-dog": "b 1 300 enter b 4 500 enter f1 10 enter f4 25 enter 5 6 enter 8 8 8 enter 2 a a "
    "enter 3 9 f4 5 f1 20 enter f2 5 enter f4 35 enter f6 100 enter 7 0 f1 f4 8",
    "brag": "f1 1 100 enter f2 1 60 enter f4 1 80 enter f5 1 40 enter space l f5 r c f c 1 0 2 c r",
    "set-i-mig": "f1 10 enter f3 25 enter f4 5 enter f6 20 enter 2 s 7 6 j a s s 4 2 s 5",
    "baccarat-banque": "f3 enter 2000 enter space f1 enter 50 enter f2 enter 100 enter "
    "f5 up 40 enter f8 enter 200 enter f11 enter 25 enter space left 2 3 4 enter enter 3 4 2 4",
    "punto-banco": "f1 left 25 f2 right 50 f2 up 5 f4 right 100 f4 r 10 f7 left 10 "
    "f9 right 20 enter 2 3 k 3 7 5",
    "blackjack": "f1 10 f2 25 f2 left 5 f4 50 f5 10 f5 left 2 f7 20 enter a 8 6 k 9 6 k 8 5 3 7 "
    "f2 2 enter l 3 d 9 k s d 4 q 2 s k 7",
}


_EVENING = datetime(2026, 10, 24, 19, tzinfo=UTC)


def make_floor(db, language="en"):
    """Write a practice floor whose tables opened on a fixed evening."""
    with speaking(language):
        open_practice_floor(db, SYSTEM._replace(now=lambda: _EVENING)).close()


class Tour:
    """A visit to every screen of a `make_floor`. Its clock moves a little whenever it is read."""

    def __init__(self, db, language, theme="dark"):
        self.db, self.now = db, _EVENING
        self.service = open_practice_floor(db, SYSTEM._replace(now=self._tick))
        with speaking(language):
            adopt_language(self.service)
        staff = self.service.query(queries.staff).values()
        self.manager = next(one for one in staff if Role.MANAGER in one.roles)
        self.dealers = [one for one in staff if Role.DEALER in one.roles]
        self.tables = {one.game: one.id for one in self.service.query(queries.tables)}
        self.console = Console(self)
        apply_theme(theme)

    def _tick(self):
        self.now += timedelta(seconds=3)
        return self.now

    def close(self):
        self.console.close()
        self.service.close()

    def press(self, keys):
        for word in keys.split():
            with self.console.frames:
                for name in key_names(word):
                    send(self.console.window, key_event(name))
                    self.console.settle()
                if isinstance(self.console.view, DealerScreen):
                    self.console.view.pause.timeout.emit()
                    self.console.settle()

    def scenes(self):
        """Each scene's name, and the window that shows it."""
        console, window = self.console, self.console.window
        yield "home", window
        for dealer, (game, keys) in zip(self.dealers, reversed(_KEYS.items()), strict=False):
            self.service.execute(SignIn(self.tables[game]), Actor(dealer.id))
            if game_named(game).keeps_score:
                self._play_most_of_a_shoe(game, Actor(dealer.id))
            console.shell.show_table(self.tables[game])
            console.settle()
            self.press(keys)
            assert console.view.call_line.tone != "bad", console.view.call_line.notice
            yield game, window
            yield from self._display(f"{game}-display")
        yield from self._at_the_table()
        yield from self._in_the_office()
        console.shell.show_training()
        console.settle().view.rng = Random(3)
        self.press("1")
        drill = console.view.drill
        while not drill.asked or drill.asked.choices:
            self.press(
                str(drill.asked.choices.index(drill.asked.answer) + 1) if drill.asked else "enter"
            )
        yield "training", window

    def _play_most_of_a_shoe(self, game, dealer):
        rules, rng = presets(game)[0].rules, Random(5)
        shoe = SimulatedShoe(game, rules, rng)
        with self.service.batch():
            for _ in range(58):
                turns = play_hand(game, Deal(game_named(game).start(rules), {"1": 0}, shoe, rng))
                entries = tuple(turn.entry for turn in turns)
                self.service.execute(Enter(self.tables[game], entries), dealer)

    def _display(self, name):
        display = self.console.view.display
        display.flip()
        display.window.resize(1280, 800)
        self.console.settle()
        yield name, display.window
        display.flip()
        self.console.settle()

    def _at_the_table(self):
        window = self.console.window
        yield from self._display("display")
        for name, keys in (
            ("keys", "?"),
            ("menu", "m"),
            ("count", "m 11 0 enter 11 enter 28 enter 2"),
        ):
            self.press(keys)
            yield name, window
            self.press("escape")
        self.press("x")

    def _play_roulette(self):
        table, pit = self.tables[ROULETTE], Actor(self.manager.id)
        added = self.service.execute(AddPlayer("Berta Oliva"), pit).the(PlayerAdded)
        self.service.execute(SeatPlayer(table, "3", added.player_id), pit)
        self.service.execute(BuyIn(table, "3", 800_00), pit)
        self.service.execute(RatePlayer(table, added.player_id, 25_00), pit)
        self.now += timedelta(minutes=6)
        self.service.execute(EstimateTray(table, 4_500_00), pit)

    def _in_the_office(self):
        self._play_roulette()
        console, window = self.console, self.console.window
        fill = RequestSlip(self.tables["brag"], "fill", {25_00: 40, 5_00: 100})
        self.service.execute(fill, Actor(self.manager.id))
        for table in self.tables.values():
            leases.beat(self.service.database, table, console.shell.console, self.now)
        for page in PAGES:
            with console.frames:
                console.shell.show_office(self.manager, page.title)
                console.settle()
            yield _PAGE_NAMES.get(page.title, page.title.lower().replace(" ", "-")), window
        console.shell.show_office(self.manager, "Disputes")
        table = console.settle().find(tr("Disputes"), DataTable)
        place = table.visualRect(table.model().index(0, 1)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
        console.settle()
        yield "dispute", window


def shift_report(folder, out):
    db, pdf = ["--db", f"{folder}/demo.db"], f"{folder}/shift.pdf"
    assert main(["demo", *db]) == main(["report", "shift", "--last", "-o", pdf, *db]) == 0
    pypdfium2.PdfDocument(pdf)[1].render(scale=1.5).to_pil().save(out / "shift-report.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--theme", choices=THEMES, default="dark")
    parser.add_argument("--out", type=Path, help="a folder for every scene, not only the manual's")
    args = parser.parse_args()
    out = args.out or bundled("docs", "images")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["DEALER_CONSOLE_HOME"] = scratch
        app = QApplication([])
        make_floor(db := f"{scratch}/floor.db", args.language)
        tour = Tour(db, args.language, args.theme)
        for name, shown in tour.scenes():
            if args.out or name in IN_THE_MANUAL:
                shown.grab().save(str(out / f"{name}.png"))
        tour.close()
        shift_report(scratch, out)
