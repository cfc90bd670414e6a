"""A table without a service: a game's keys, felt and engine, wired together."""

from dataclasses import replace

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.play import enter
from dealer_console.ui.entry.actions import EnterIntent, MoveIntent
from dealer_console.ui.entry.keys import Keys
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
        self.keys = Keys()
        self.entries = []

    @property
    def view(self):
        return replace(self._view, typing=self.keys.typing)

    def press(self, keys):
        """Key names separated by blanks. `=Anna` answers a question for a word."""
        for key in keys.split():
            self.do(self.keys.answer(key[1:]) if key[0] == "=" else self.keys.press(key, self.view))
        return self

    def do(self, intent):
        view = self._view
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
                self._view = replace(self._view, seating=seating, last_bets=hand.bets())
        return self

    def picture(self, **changes):
        """The felt at the size that it has in a window of 1280 × 800."""
        apply_theme()
        felt = Felt()
        felt.resize(WIDTH, HEIGHT)
        felt.show_table(replace(self.view, **changes))
        return felt.grab().toImage()
