"""Counting a trainee's answers in one drill, and keeping them on file."""

from functools import partial

from PySide6.QtCore import QObject

from dealer_console.engine.phrase import Refusal
from dealer_console.practice.training.progress import (
    LONGEST_MILLISECONDS,
    Attempt,
    Progress,
    Score,
    record,
)
from dealer_console.text.say import spaced
from dealer_console.ui.background.session import Session
from dealer_console.ui.training.wording import summary


class ScoreKeeper(QObject):
    """One trainee's score in one drill.

    `subject` is a game's name, or its `at_pace` form. `score` is this sitting's.
    """

    def __init__(self, session: Session, progress: Progress, trainee: str, subject: str) -> None:
        super().__init__(session)
        self.session, self.score = session, Score()
        self._progress, self._trainee, self._subject = progress, trainee, subject
        self._keeping = True

    @property
    def summary(self) -> str:
        return spaced(self._trainee, summary(self.score))

    @property
    def by_kind(self) -> dict[str, Score]:
        return self._progress.by_kind(self._trainee, self._subject)

    def add(self, kind: str, right: bool, seconds: float) -> Attempt:
        attempt = Attempt(
            trainee=self._trainee,
            game=self._subject,
            kind=kind,
            right=right,
            milliseconds=min(round(1000 * seconds), LONGEST_MILLISECONDS),
        )
        self.score = self.score.plus(attempt)
        self._progress.add(attempt)
        self.session.in_background(self, partial(record, attempt), failed=self._not_kept)
        return attempt

    def _not_kept(self, refusal: Refusal) -> None:
        if self._keeping:
            self._keeping = False
            self.session.trouble.emit(refusal)
