"""A table without a service: a game's keys, felt and engine, wired together."""

from dataclasses import replace

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.play import enter
from dealer_console.ui.entry.actions import EnterIntent, MoveIntent, Retract
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import PAUSE, Keys
from dealer_console.ui.felt.pieces import HEIGHT, WIDTH
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.widgets.theme import apply_theme

CHIPS = {100_00: "#1c1c1c", 25_00: "#1b7a43", 5_00: "#c62828", 1_00: "#f2f2f2", 50: "#e58bb0"}


class BareTable:
    def __init__(self, game, rules="", settings=None, **more):
        rules_of = game_named(game)
        usual = {name: choices[0] for name, choices in rules_of.settings.items()}
        terms = Terms(rules, usual | (settings or {}))
        self._view = TableView(game, None, rules_of.seating(None), terms, CHIPS, **more)
        self.keys = Keys(screen_for)
        self.entries = []
        self._before = None

    @property
    def view(self):
        return replace(self._view, typing=self.keys.typing)

    def press(self, keys, *, quickly=False):
        """Key names separated by blanks, with pauses unless `quickly`. `=Anna` gives a word."""
        for key in keys.split():
            if key[0] == "=":
                self.do(self.keys.answer(key[1:]))
                continue
            self._press(key)
            if not quickly:
                self._press(PAUSE)
        return self

    def _press(self, key):
        if not self.keys.swallows(key):
            self.do(self.keys.press(key, self.view))
            if self.keys.unread:
                self._press(key)

    def do(self, intent):
        view = self._view
        if isinstance(intent, Retract):
            self._view, self.entries = self._before
            raise intent.why
        self._before = (view, [*self.entries]) if intent else self._before
        if isinstance(intent, MoveIntent):
            moved = view.seating.move(split_entry(intent.words), view.terms, 12345)
            self._view = replace(view, seating=moved.seating)
        elif isinstance(intent, EnterIntent):
            hand = view.open_hand()
            for entry in intent.entries:
                hand = enter(hand, split_entry(entry))
            self.entries += intent.entries
            self._view = replace(view, hand=hand)
            if hand.settlement:
                seating = view.seating.after(hand, view.terms)
                earlier = (hand.bets(), *view.earlier_bets)
                self._view = replace(
                    self._view, seating=seating, last_bets=hand.bets(), earlier_bets=earlier
                )
        return self

    def picture(self, **changes):
        """The felt at the size that it has in a window of 1280 × 800."""
        apply_theme()
        felt = Felt()
        felt.resize(WIDTH, HEIGHT)
        felt.show_table(replace(self.view, **changes))
        return felt.grab().toImage()
