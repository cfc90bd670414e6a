"""Keeping a widget up to date with the journal."""

from collections.abc import Callable, Collection
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.store.reader import Reader
from dealer_console.ui.background.session import Session

T = TypeVar("T")

LIST_REST = 250
"""For a list that any table can change. Every entry on the floor would have it read again."""


class LiveQuery(QObject, Generic[T]):
    """Asks `query` and passes the answer to `show`: when the widget appears, and after changes.

    The query runs on another thread, so it must not touch widgets. Changes that arrive meanwhile
    cause one more query between them. `streams` limits which changes matter. A widget that
    follows every table asks for changes at most once in `rest` milliseconds.
    """

    def __init__(
        self,
        session: Session,
        widget: QWidget,
        query: Callable[[Reader], T],
        show: Callable[[T], object],
        streams: Collection[str] | None = None,
        *,
        rest: int = 0,
    ) -> None:
        super().__init__(widget)
        self._session, self._query, self._show, self._streams = session, query, show, streams
        self._asking = self._again = self._visible = self._overdue = False
        self._resting = QTimer(self, singleShot=True, interval=rest)
        self._resting.timeout.connect(self._rested)
        session.changed.connect(self._changed)
        widget.installEventFilter(self)

    def refresh(self) -> None:
        self._again = self._asking
        if not self._asking:
            self._asking = True
            self._session.ask(self, self._query, self._answered, self._failed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._visible = True
            self.refresh()
        elif event.type() == QEvent.Type.Hide:
            self._visible = False
        return False

    def _changed(self, streams: frozenset[str]) -> None:
        if self._visible and (self._streams is None or not streams.isdisjoint(self._streams)):
            self._overdue = True
            if not self._resting.isActive():
                self._rested()

    def _rested(self) -> None:
        if self._overdue:
            self._overdue = False
            self.refresh()
            if self._resting.interval():
                self._resting.start()

    def _answered(self, answer: T) -> None:
        self._asking = False
        if self._again:
            self.refresh()
        self._show(answer)

    def _failed(self, refusal: Refusal) -> None:
        self._asking = False
        self._session.trouble.emit(refusal)
