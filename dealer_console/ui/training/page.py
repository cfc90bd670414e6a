"""The training page. It reads the tables' rules from the database, and writes nothing there."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.tables.records import Table
from dealer_console.practice.training.lessons import Coach
from dealer_console.practice.training.pace import called_hands
from dealer_console.practice.training.progress import Progress, load_progress
from dealer_console.service import queries
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.training.drill import Drill
from dealer_console.ui.training.overview import Offer, Overview
from dealer_console.ui.training.pace import PaceDrill
from dealer_console.ui.training.scoring import ScoreKeeper
from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.positions import fresh_key


class TrainingPage(QStackedWidget):
    """The page that holds training's overview and its drills.

    With nobody signed in it is a screen of its own, and `left` says when to close it.
    """

    left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.rng = Random()
        self.overview: Overview | None = None
        self.drill: Drill | PaceDrill | None = None
        self._session, self._progress = session, Progress()
        session.ask(self, queries.tables, self._load)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if fresh_key(event) in ("escape", "/"):
            self.left.emit()

    def _load(self, tables: list[Table]) -> None:
        def unreadable(refusal: Refusal) -> None:
            self._open(tables, Progress()).notice.say(say(refusal.phrase), "warn")

        self._session.in_background(self, load_progress, partial(self._open, tables), unreadable)

    def _open(self, tables: list[Table], progress: Progress) -> Overview:
        user, self._progress = self._session.user, progress
        back = [] if user else [Button(tr("Back"), self.left.emit)]
        self.overview = Overview(progress, tables, user.name if user else "", *back)
        self.overview.chosen.connect(self._start)
        self._turn_to(self.overview)
        return self.overview

    def _start(self, offer: Offer) -> None:
        assert self.overview
        (game, terms), overview = offer, self.overview
        keeper = ScoreKeeper(
            self._session, self._progress, overview.trainee, overview.subject(game)
        )
        if overview.at_pace.isChecked():
            self.drill = PaceDrill(game, terms, called_hands(game, terms, self.rng), keeper)
        else:
            self.drill = Drill(Coach(game, terms, self.rng), keeper)
        self.drill.stopped.connect(self._stop)
        self._turn_to(self.drill)

    def _stop(self) -> None:
        assert self.overview and self.drill
        self.overview.refresh()
        self._turn_to(self.overview)
        self.drill.deleteLater()
        self.drill = None

    def _turn_to(self, view: QWidget) -> None:
        self.addWidget(view)
        self.setCurrentWidget(view)
        self.setFocusProxy(view)
        if self.isVisible():
            view.setFocus()
