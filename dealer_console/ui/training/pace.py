"""The drill for keying at pace: the table is called, and the trainee keys it with the real keys."""

from collections import deque
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Terms
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter
from dealer_console.practice.training.pace import (
    PACE_MILLISECONDS,
    CalledHand,
    TableCall,
    calls_met,
)
from dealer_console.practice.training.progress import Attempt
from dealer_console.text import local
from dealer_console.text.entries import entry_in_words
from dealer_console.text.say import dotted, name_of, say, tr
from dealer_console.ui.dealer import wording as table_wording
from dealer_console.ui.dealer.guides import KeysSheet
from dealer_console.ui.entry.actions import Action, Done, EnterIntent, Retract
from dealer_console.ui.entry.buttons import KeyButtons
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import PAUSE, PAUSE_MILLISECONDS, Keys
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.training.boards import QuestionLine
from dealer_console.ui.training.scoring import ScoreKeeper
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.positions import fresh_key
from dealer_console.ui.widgets.theme import Tone

_CALLS_AHEAD, _HANDS_REMEMBERED = 2, 12


class PaceDrill(QWidget):
    """The screen for keying at pace.

    `calls` are those still to be keyed in this hand. A wrong entry leaves the hand as it was.
    """

    stopped = Signal()

    def __init__(
        self, game: str, terms: Terms, hands: Iterator[CalledHand], keeper: ScoreKeeper
    ) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._game, self._terms, self._hands, self.keeper = game, terms, hands, keeper
        self._earlier: deque[tuple[str, ...]] = deque(maxlen=_HANDS_REMEMBERED)
        self.keys = Keys(screen_for)
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self.pause.timeout.connect(partial(self._press, PAUSE))
        self.line, self.felt, self.buttons = QuestionLine(), Felt(), KeyButtons(2)
        self._tally, self._ahead = Label(role="muted"), Label(role="heading")
        self._ahead.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for touches in (self.felt.touched, self.buttons.pressed):
            touches.connect(partial(self._press, touched=True))
        card, stop = Button(tr("Keys"), self._show_keys), Button(tr("Stop"), self.stopped.emit)
        for button in (card, stop):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = row((Label(name_of("game", game), "heading"), 1), self._tally, card, stop, gap=16)
        parts = heading, self.line, self._ahead, (self.felt, 1), self.buttons
        self.setLayout(column(*parts, gap=6, margin=12))
        self._deal()
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := fresh_key(event):
            self.pause.start()
            self._press(key)

    def view(self) -> TableView:
        called = self._called
        return TableView(
            self._game,
            self._hand,
            called.seating,
            self._terms,
            self.keeper.session.chips,
            typing=self.keys.typing,
            last_bets=called.last_bets,
            earlier_bets=tuple(self._earlier),
        )

    def _deal(self) -> None:
        self._called = called = next(self._hands)
        self._hand, self.calls = called.first, deque(called.calls)
        self._earlier.appendleft(called.last_bets)
        self._notice: tuple[str, Tone] = tr("Key each call as you would at the table."), "info"
        self._called_at = monotonic()

    def _show_keys(self) -> None:
        KeysSheet(self._game).open_over(self)

    def _press(self, key: str, *, touched: bool = False) -> None:
        keys = self.keys
        if not keys.swallows(key, touched=touched):
            if key in ("escape", ".") and not keys.prompt_takes(key, self.view()):
                self.stopped.emit()
            elif key == "?":
                self._show_keys()
            elif self.calls:
                self._key(key)
            elif key in ("enter", "space"):
                self._deal()
        self._show()

    def _key(self, key: str) -> None:
        try:
            done = self.keys.press(key, self.view())
        except Refusal as refusal:
            self._missed(say(refusal.phrase))
            return
        if done is None or self._judge(done):
            if self.keys.unread and self.calls:
                self._key(key)
        elif self.keys.unread:
            self.keys.dropped([key], self.view())

    def _judge(self, done: Done) -> bool:
        keyed = done.entries if isinstance(done, EnterIntent) else ()
        met = calls_met(self._game, self.calls, keyed) if keyed else 0
        if not met:
            said = dotted(*(entry_in_words(self._game, entry, self._terms) for entry in keyed))
            wrong = tr("You keyed “{given}”.", given=said) if said else tr("That was not called.")
            self._missed(say(done.why.phrase) if isinstance(done, Retract) else wrong)
            return False
        for _ in range(met):
            for entry in self.calls.popleft().entries:
                self._hand = enter(self._hand, split_entry(entry))
        if not self.calls:
            self.keys.cancel()
        taken = self._score(right=True).milliseconds
        seconds = local.number(Fraction(taken, 1000), 1)
        if taken > PACE_MILLISECONDS:
            self._notice = tr("Right, but slow: {seconds} s", seconds=seconds), "warn"
        else:
            self._notice = tr("At pace: {seconds} s", seconds=seconds), "good"
        return True

    def _missed(self, why: str) -> None:
        self._score(right=False)
        self._notice = why, "bad"

    def _score(self, *, right: bool) -> Attempt:
        began, self._called_at = self._called_at, monotonic()
        return self.keeper.add("keying", right, self._called_at - began)

    def _words(self, call: TableCall) -> str:
        if call.same_bets:
            return tr("Same bets")
        return entry_in_words(self._game, call.entries[0], self._terms)

    def _show(self) -> None:
        view, keys = self.view(), self.keys
        calls = [self._words(call) for call in list(self.calls)[: 1 + _CALLS_AHEAD]]
        busy = keys.prompt or keys.held or (keys.tail and keys.tail.has_swallowed)
        notice: tuple[str, Tone] = (
            (table_wording.call(view, keys), "info") if busy else self._notice
        )
        self._tally.setText(self.keeper.summary)
        self.line.show_words(calls[0] if calls else say(self._hand.describe().call), None, *notice)
        ahead = tr("Then: {calls}", calls="  ·  ".join(calls[1:])) if calls[1:] else " "
        self._ahead.setText(ahead)
        self.felt.show_table(view)
        go_on = [Action(("enter", "space"), tr("Next hand"), None, primary=True)]
        self.buttons.show_actions(keys.actions(view) if calls else go_on)
