"""The dealer's prompts, keys and buttons in a small panel, for use away from a table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import Action, AskAmount, AskWord, Done, Prompt, Run
from dealer_console.ui.entry.buttons import KeyButtons
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.entry.word_form import answer_word
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.basic import column, wrapped
from dealer_console.ui.widgets.positions import fresh_key
from dealer_console.ui.widgets.theme import TOUCH

_ONE_ROW, _ONE_ROW_OF_WORDS = 7, 3


class PromptPad(QWidget):
    """A panel of the dealer's prompts and buttons.

    It takes one prompt after another to the `Run` that they end in.
    `view` is the table that they are about. A refusal is shown until it is dismissed.
    """

    changed = Signal()

    def __init__(self, view: Callable[[], TableView]) -> None:
        super().__init__()
        self._view, self._keys, self._refusal = view, Keys(screen_for), ""
        self.question, self.buttons = wrapped(role="heading"), KeyButtons(3, TOUCH)
        self.buttons.pressed.connect(self.press)
        self.setAccessibleName(tr("Change"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(column((self.question, 1), self.buttons, gap=4))

    @property
    def asking(self) -> bool:
        return bool(self._keys.prompt or self._refusal)

    def ask(self, prompt: Callable[[], Prompt]) -> None:
        self._keys.cancel()
        with self._step():
            self._keys.prompt = prompt()

    def cancel(self) -> None:
        with self._step():
            self._keys.cancel()

    def press(self, key: str) -> None:
        with self._step():
            if self._keys.prompt:
                _run(self._keys.press(key, self._view()))
        if isinstance(self._keys.prompt, AskWord):
            answer_word(self.window(), self._keys, self._answered).cancelled.connect(self.cancel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := fresh_key(event):
            self.press(key)

    @contextmanager
    def _step(self) -> Iterator[None]:
        self._refusal = ""
        try:
            yield
        except Refusal as refusal:
            self._refusal = f"⚠ {say(refusal.phrase)}"
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        prompt = self._keys.prompt
        asked = prompt.prompt if prompt else ""
        if isinstance(prompt, AskAmount):
            asked = f"{asked}  ›  {self._keys.typing.text}▏"
        self.question.setText("\n".join(filter(None, (asked, self._refusal))))
        if prompt is None or isinstance(prompt, AskWord):
            self.buttons.show_rows([[], [], [Action(("enter",), tr("OK"), None, primary=True)]])
            return
        actions = self._keys.actions(self._view())
        upper, lower = ([one for one in actions if one.row == row] for row in ("upper", "lower"))
        most = _ONE_ROW if all(len(one.label) <= 8 for one in upper) else _ONE_ROW_OF_WORDS
        first = len(upper) if len(upper) <= most else (len(upper) + 1) // 2
        self.buttons.show_rows([upper[:first], upper[first:], lower])

    def _answered(self, done: Done | None) -> None:
        with self._step():
            _run(done)


def _run(done: Done | None) -> None:
    if isinstance(done, Run):
        done.act()
