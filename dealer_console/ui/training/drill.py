"""One hand after another: the players play, the trainee answers, and then the felt shows all."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.practice.training.lessons import Coach, Lesson
from dealer_console.practice.training.questions import Answer, Question
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.dealer.doubling import DoubledKeys
from dealer_console.ui.entry.actions import Action, AskAmount, Intent, Run
from dealer_console.ui.entry.buttons import KeyButtons
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.training.boards import PointingFelt, QuestionLine
from dealer_console.ui.training.scoring import ScoreKeeper
from dealer_console.ui.training.wording import answer_text, paying_rules
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.theme import Tone

_ENTRY_MILLISECONDS, _RUN_MILLISECONDS = 350, 2_000
"""The players' pace: for one entry, and at most for all those between two questions."""
_ONE_ROW = 3


class Drill(QWidget):
    """The screen on which a trainee is asked about each hand.

    `asked` is the question that waits for its answer, if one does.
    """

    stopped = Signal()

    def __init__(self, coach: Coach, keeper: ScoreKeeper) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._session, self._coach = keeper.session, coach
        self.keeper = keeper
        self.lesson: Lesson | None = None
        self.asked: Question | None = None
        self._waiting: deque[Question] = deque()
        self._missed: Question | None = None
        self._shown, self._asked_at = 0, 0.0
        self._notice: tuple[str, Tone] = "", "info"
        self._keys, self._doubles = Keys(screen_for), DoubledKeys(self)
        self._pace = QTimer(self)
        self._pace.timeout.connect(self._play_one)
        self.line, self.felt, self.buttons = QuestionLine(), PointingFelt(), KeyButtons(2)
        self._tally = Label(role="muted")
        self.buttons.pressed.connect(self._press)
        game, rules = coach.game, coach.terms.rules
        about = Label(paying_rules(game, rules), "muted", wrap=True)
        stop = Button(tr("Stop"), self.stopped.emit)
        stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        title = column(Label(name_of("game", game), "heading"), about, gap=2)
        heading = row((title, 1), self._tally, stop, gap=16)
        self.setLayout(column(heading, self.line, (self.felt, 1), self.buttons, gap=6, margin=12))
        self._deal()

    @property
    def revealed(self) -> bool:
        return bool(self.lesson) and not (self._pace.isActive() or self.asked or self._missed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "" if event.isAutoRepeat() else key_name(event)
        if key in ("escape", "/"):
            self.stopped.emit()
        elif key and self._doubles.doubled(event) != "enter":
            self._press(key)

    def _press(self, key: str) -> None:
        intent: Intent
        try:
            if self._keys.prompt:
                intent = self._keys.press(key, self._view())
            else:
                intent = next((one.meant() for one in self._actions() if key in one.keys), None)
            if isinstance(intent, Run):
                intent.act()
        except Refusal as refusal:
            self._notice = say(refusal.phrase), "warn"
            self._ask_amount()
        self._show()

    def _actions(self) -> list[Action]:
        if self._keys.prompt:
            typing = self._keys.actions(self._view())
            return [action for action in typing if "escape" not in action.keys]
        if self.asked:
            choices = [
                Action((str(key),), say(choice), Run(partial(self._answer, choice)))
                for key, choice in enumerate(self.asked.choices, start=1)
            ]
            upper = len(choices) // 2 if len(choices) > _ONE_ROW else 0
            return [*(replace(one, row="upper") for one in choices[:upper]), *choices[upper:]]
        act: Callable[[], None]
        label, act = (tr("Next hand"), self._deal) if self.revealed else (tr("Go on"), self._skip)
        return [Action(("enter", "space"), label, Run(act), bool(self.lesson), primary=True)]

    def _deal(self) -> None:
        self.lesson, self._notice = None, ("", "info")
        scores = self.keeper.by_kind
        self._session.in_background(self, partial(self._coach.lesson, scores), self._begin)
        self._show()

    def _begin(self, lesson: Lesson) -> None:
        self.lesson, self._waiting, self._shown = lesson, deque(lesson.questions), 0
        self._go_on()
        self._show()

    def _next_stop(self) -> int:
        """The state of the hand at which the next question comes, or else its last."""
        assert self.lesson
        states = self.lesson.states
        wanted = self._waiting[0].hand if self._waiting else states[-1]
        return next(index for index, hand in enumerate(states) if hand is wanted)

    def _go_on(self) -> None:
        if entries := self._next_stop() - self._shown:
            self._pace.start(min(_ENTRY_MILLISECONDS, _RUN_MILLISECONDS // entries))
            return
        self._pace.stop()
        if self._waiting:
            self.asked, self._asked_at = self._waiting.popleft(), monotonic()
            self._ask_amount()

    def _ask_amount(self) -> None:
        if self.asked and not self.asked.choices and not self._keys.prompt:
            self._keys.prompt = AskAmount("", lambda cents: Run(partial(self._answer, cents)))

    def _play_one(self) -> None:
        self._shown += 1
        if self._shown == self._next_stop():
            self._go_on()
        self._show()

    def _skip(self) -> None:
        """Past a rule that has been read, or past the players' play."""
        if self._missed:
            self._missed, self._notice = None, ("", "info")
            self._go_on()
        elif self.lesson:
            self._shown = self._next_stop()
            self._go_on()

    def _answer(self, given: Answer) -> None:
        question, self.asked = self.asked, None
        assert question
        took = monotonic() - self._asked_at
        attempt = self.keeper.add(question.kind, given == question.answer, took)
        if attempt.right:
            self._notice = tr("Correct: {answer}", answer=answer_text(given)), "good"
            self._go_on()
        else:
            rule = say(question.rule)
            words = tr("You said “{given}”. {rule}", given=answer_text(given), rule=rule)
            self._missed, self._notice = question, (words, "bad")

    def _view(self) -> TableView:
        assert self.lesson
        coach, hand = self._coach, self.lesson.states[self._shown]
        chips = self._session.venue.chip_colours
        seating = self.lesson.seating
        if self.revealed:
            seating = seating.after(hand, coach.terms)
        return TableView(coach.game, hand, seating, coach.terms, chips, concealed=not self.revealed)

    def _words(self) -> str:
        if self.asked:
            return say(self.asked.prompt)
        if self._missed:
            return tr("The answer: {answer}", answer=answer_text(self._missed.answer))
        if self.lesson and self.revealed:
            return say(self.lesson.states[-1].describe().call)
        return tr("Watch the table")

    def _show(self) -> None:
        self._tally.setText(self.keeper.summary)
        typed = self._keys.typing.text if self._keys.prompt else None
        self.line.show_words(self._words(), typed, *self._notice)
        self.buttons.show_actions(self._actions())
        if self.lesson:
            question = self.asked or self._missed
            self.felt.show_table(self._view())
            self.felt.point_at(question.place if question else "")
