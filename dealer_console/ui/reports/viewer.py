"""A report being made, read, saved or printed. The slow work is done off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from dealer_console.reports.document import Document, Link
from dealer_console.reports.drill_down import drill_down
from dealer_console.reports.pdf.printout import Printout
from dealer_console.reports.printing import Build, print_out
from dealer_console.reports.source import Source
from dealer_console.service.progress import Progress
from dealer_console.text.say import say, tr
from dealer_console.ui.background.progress_meter import ProgressMeter
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.pages_view import PagesView
from dealer_console.ui.reports.pictures import printer_for, send
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row
from dealer_console.ui.widgets.files import choose_new_file

T = TypeVar("T")


class Viewer(QWidget):
    """`delivered` follows each saving or printing."""

    delivered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._job = session, ProgressMeter()
        self._trail: list[tuple[Printout, int]] = []
        self.paper: str | None = None
        self.pages, self.notice, self._where = PagesView(), Notice(), Label(role="muted")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumHeight(8)
        self.progress.setAccessibleName(tr("Progress"))
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(lambda: self.progress.setValue(self._job.percent or 0))
        self.back_button = Button(tr("Back"), self.back)
        whole = Button(tr("Whole page"))
        whole.setCheckable(True)
        whole.toggled.connect(self.pages.show_whole_page)
        self.save_button = Button(tr("Save as PDF…"), self._choose_file)
        self.print_button = Button(tr("Print…"), self.choose_printer, "primary")
        where = column(None, self._where, self.progress, None, gap=4)
        self.tools = row(self.back_button, (where, 1), whole, self.save_button, self.print_button)
        self.setLayout(column(self.notice, (self.pages, 1), self.tools))
        self.pages.opened.connect(self._follow)
        self.pages.verticalScrollBar().valueChanged.connect(self._update)
        self._update()

    @property
    def busy(self) -> bool:
        return self._ticker.isActive()

    def expect(self) -> None:
        """Another report is coming, so the one shown must not be taken for it."""
        self._job.stop()
        self._job = ProgressMeter()
        self._trail.clear()
        self.pages.show_printout(None)
        self._begin()

    def show_report(self, build: Build) -> None:
        """In place of whatever is shown, or is still being made."""
        self.expect()
        self._make(build)

    def back(self) -> None:
        if self._trail and not self.busy:
            self.pages.show_printout(*self._trail.pop())
            self.pages.setFocus()
            self._update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._trail and event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self.back()
        else:
            super().keyPressEvent(event)

    def save_to(self, path: Path) -> None:
        if printout := self.pages.printout:
            saved = tr("Saved as {path}", path=path)
            self._start(lambda _: printout.save(path), lambda _: self._deliver(saved))

    def print_on(self, printer: QPrinter) -> None:
        if printout := self.pages.printout:
            sent = tr("Sent to the printer.")
            self._start(partial(send, printout, printer), lambda _: self._deliver(sent))

    def choose_printer(self) -> None:
        if self.busy or (printout := self.pages.printout) is None:
            return
        printer = printer_for(printout)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(printout.spots))
        dialog.finished.connect(lambda accepted: self.print_on(printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        # Not `exec`: the idle lock may take this widget away while the dialog is open.
        QDialog.open(dialog)

    def _choose_file(self) -> None:
        assert self.pages.printout is not None
        suggested = Path(self.pages.printout.file_name)
        choose_new_file(self, tr("Save as PDF…"), suggested, self.save_to)

    def _follow(self, link: Link) -> None:
        if not self.busy:
            self._make(partial(drill_down, link=link))

    def _make(self, build: Build) -> None:
        reader = self._session.actor().staff_id

        def build_for_reader(source: Source) -> Document:
            source.reader = reader
            return build(source)

        work = partial(print_out, self._session.service, build_for_reader, self.paper)
        self._start(work, self._made, may_drop=True)

    def _made(self, printout: Printout) -> None:
        if self.pages.printout:
            self._trail.append((self.pages.printout, self.pages.verticalScrollBar().value()))
        self.pages.show_printout(printout)

    def _deliver(self, message: str) -> None:
        self.notice.say(message, "good")
        self.delivered.emit()

    def _start(
        self, work: Callable[[Progress], T], done: Callable[[T], object], *, may_drop: bool = False
    ) -> None:
        self._job.stop()
        job = self._job = ProgressMeter(stoppable=may_drop)
        self.destroyed.connect(lambda: job.stop())

        def finish(outcome: Callable[[], object]) -> None:
            if job is self._job:
                self._ticker.stop()
            if job is self._job or not may_drop:
                outcome()
                self._update()

        self._begin()
        self._session.in_background(
            self,
            lambda: work(job),
            lambda result: finish(lambda: done(result)),
            lambda refusal: finish(lambda: self.notice.say(say(refusal.phrase))),
        )

    def _begin(self) -> None:
        if self.window().focusWidget() in (self.save_button, self.print_button):
            self.pages.setFocus()  # Disabling the button would send it off the page.
        self.notice.clear()
        self.progress.setValue(0)
        self._ticker.start()
        self._update()

    def _update(self) -> None:
        printout = self.pages.printout
        self.progress.setVisible(self.busy)
        self.back_button.setVisible(bool(self._trail))
        for button in (self.save_button, self.print_button):
            button.setEnabled(printout is not None and not self.busy)
        if self.busy or printout is None:
            self._where.setText(tr("Working…") if self.busy else "")
        else:
            pages = len(printout.spots)
            self._where.setText(tr("Page {page} of {pages}", page=self.pages.page + 1, pages=pages))
