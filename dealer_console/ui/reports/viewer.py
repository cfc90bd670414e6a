"""A report being made, read, saved or printed. The slow work is done off the window's thread."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressBar, QWidget

from dealer_console.engine.phrase import phrase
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
from dealer_console.ui.reports.pictures import send
from dealer_console.ui.reports.print_sheet import PrintSheet, printer_names
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row
from dealer_console.ui.widgets.files import choose_new_file

T = TypeVar("T")


class Viewer(QWidget):
    """A report's pages, with the buttons that save and print it.

    `delivered` follows each saving or printing.
    """

    delivered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._job = session, ProgressMeter()
        self._trail: list[tuple[Printout, int]] = []
        self._issue: Callable[[], Printout] | None = None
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
        self._issue = None
        self.pages.show_printout(None)
        self._begin()

    def show_report(self, build: Build) -> None:
        """In place of whatever is shown, or is still being made."""
        self.expect()
        self._make(build)

    def show_numbered(self, paper: Callable[..., Document], journal: Callable[[], object]) -> None:
        """A paper whose printings are counted. Only looking at it is no printing.

        Saving or printing calls `journal` first, and makes the paper again, since another console
        may have printed it meanwhile. A second try after a failure is the same printing.
        """
        self.show_report(partial(paper, preview=True))
        journal_once, build = cache(journal), self._for_reader(paper)

        @cache
        def issue() -> Printout:
            journal_once()
            return print_out(self._session.service, build, self.paper)

        self._issue = issue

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
        self._deliver(lambda printout, _: printout.save(path), tr("Saved as {path}", path=path))

    def print_on(self, printer: QPrinter) -> None:
        sent = tr("Sent to the printer.")
        self._deliver(lambda printout, progress: send(printout, printer, progress), sent)

    def choose_printer(self) -> None:
        if self.busy or (printout := self.pages.printout) is None:
            return
        if printers := printer_names():
            PrintSheet(printout, printers, self.print_on).open_over(self.window())
        else:
            self.notice.say(say(phrase("report-print-none")))

    def _choose_file(self) -> None:
        assert self.pages.printout is not None
        suggested = Path(self.pages.printout.file_name)
        choose_new_file(self, tr("Save as PDF…"), suggested, self.save_to)

    def _follow(self, link: Link) -> None:
        if not self.busy:
            self._make(partial(drill_down, link=link))

    def _for_reader(self, build: Build) -> Build:
        reader = self._session.actor().staff_id

        def build_for_reader(source: Source) -> Document:
            source.reader = reader
            return build(source)

        return build_for_reader

    def _make(self, build: Build) -> None:
        work = partial(print_out, self._session.service, self._for_reader(build), self.paper)
        self._start(work, self._made, may_drop=True)

    def _made(self, printout: Printout) -> None:
        if self.pages.printout:
            self._trail.append((self.pages.printout, self.pages.verticalScrollBar().value()))
        self.pages.show_printout(printout)

    def _deliver(self, work: Callable[[Printout, Progress], object], message: str) -> None:
        def done(_: object) -> None:
            self.notice.say(message, "good")
            self.delivered.emit()

        if shown := self.pages.printout:
            issue = self._issue or (lambda: shown)
            self._start(lambda progress: work(issue(), progress), done)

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
