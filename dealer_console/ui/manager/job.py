"""One long piece of work at a time, with its progress and a way to stop it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.service.progress import Progress
from dealer_console.text.say import say, tr
from dealer_console.ui.background.progress_meter import ProgressMeter
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row
from dealer_console.ui.widgets.form import boxed

T = TypeVar("T")

_LOOK_MILLISECONDS = 100


class Job(QWidget):
    """A progress bar with a Stop button while long work runs, and then a line on its outcome."""

    busy = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._meter = session, ProgressMeter()
        self.notice, self._doing, self._bar = Notice(), Label(), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedHeight(12)
        stop = Button(tr("Stop"), lambda: self._meter.stop())
        self._running = boxed(row(self._doing, (self._bar, 1), stop))
        self.setLayout(column(self._running, self.notice))
        self._running.hide()
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._show_progress)

    def run(self, doing: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        meter = self._meter = ProgressMeter()
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(meter.stop)
        self.notice.clear()
        self._doing.setText(doing)
        self._bar.setAccessibleName(doing)
        self._set_running(True)

        def finished(result: T) -> None:
            self._set_running(False)
            done(result)

        self._session.in_background(self, lambda: work(meter), finished, self._failed)

    def _failed(self, refusal: Refusal) -> None:
        self._set_running(False)
        self.notice.say(say(refusal.phrase))

    def _set_running(self, running: bool) -> None:
        self._running.setVisible(running)
        self._show_progress()
        if running:
            self._timer.start()
        else:
            self._timer.stop()
        self.busy.emit(running)

    def _show_progress(self) -> None:
        percent = self._meter.percent
        self._bar.setMaximum(0 if percent is None else 100)
        self._bar.setValue(percent or 0)
