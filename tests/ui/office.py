"""Working the shell and the back office as a person does: by the names of things on the screen."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.shell.shell import Shell
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataTable
from dealer_console.ui.widgets.theme import apply_theme
from tests.casino import login
from tests.ui.events import Frames, one_frame, run_until


class Console:
    """A started shell. With a casino it has that casino's database and clock."""

    def __init__(self, casino=None, db=None, name="desk 1", **options):
        apply_theme()
        self.casino, self._heads = casino, None
        self.shell = Shell(name, casino.db if casino else db, **options)
        self.window = self.shell.window
        self.frames = Frames(self.window)
        with self.frames.unpainted():
            self.shell.start()
            self.settle()
        if casino and self.session:
            self.session.service.providers = casino.service.providers

    @property
    def session(self):
        return self.shell.session

    @property
    def view(self):
        return self.window.view

    @property
    def sheet(self):
        sheets = [one for one in self.window.findChildren(Sheet) if one.isVisible()]
        return sheets[-1] if sheets else None

    @property
    def error(self):
        return self.sheet.error.message

    def close(self):
        self.shell.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @one_frame
    def until(self, condition):
        run_until(condition, self.text)
        return self

    @one_frame
    def settle(self):
        """Wait until the screen shows all that the journal holds."""
        for _ in range(2):
            self.until(self._idle)
            if self.session and self.session.link_up:
                heads = self.session.service.query(lambda repository: repository.heads())
                if heads != self._heads:
                    self._heads = heads
                    self.session.changed.emit(frozenset(heads))
        return self.until(self._idle)

    def _idle(self):
        for live in self.window.findChildren(LiveQuery):
            live._rested()  # A test need not wait out the rests.
        return not self.shell.worker.pending and (not self.session or self.session.idle)

    def all(self, name=None, kind=QWidget):
        """What is visible under that name, on the top sheet if one is open."""
        found = (self.sheet or self.window).findChildren(kind)
        return [w for w in found if w.isVisible() and name in (None, w.accessibleName())]

    def find(self, name, kind=QWidget):
        found = self.all(name, kind)
        assert found, f"no {name!r} among {[one.accessibleName() for one in self.all(None, kind)]}"
        return found[-1]

    @one_frame
    def press(self, *names):
        for name in names:
            button = self.find(name, QAbstractButton)
            assert button.isEnabled(), f"{name} is disabled"
            button.setFocus()
            button.click()
            self.settle()
        return self

    @one_frame
    def fill(self, fields):
        for name, value in fields.items():
            self.enter(self.find(name), value)
        return self.settle()

    def enter(self, field, value):
        if isinstance(field, QComboBox):
            assert field.findText(value) >= 0
            field.setCurrentText(value)
            field.activated.emit(field.currentIndex())
        else:
            field.selectAll()
            field.insert(value)

    @one_frame
    def keys(self, typed):
        """Type into whatever has the focus. A line break is Enter."""
        for character in typed:
            target = self.window.focusWidget() or self.window
            QTest.keyClick(target, Qt.Key.Key_Return if character == "\n" else character)
            if character == "\n":
                self.settle()
        return self.settle()

    @one_frame
    def sign(self, *people):
        """Fill the sheet's signatures in order, and submit it."""
        fields = zip(people, self.all("Staff number"), self.all("PIN"), strict=False)
        for who, number, pin in fields:
            self.enter(number, login(who)[0])
            self.enter(pin, login(who)[1])
        return self.submit()

    @one_frame
    def submit(self):
        self.sheet.submit_button.click()
        return self.settle()

    @one_frame
    def sign_in(self, who, page=None):
        """Straight to a page, without building whichever is first."""
        self.shell.show_office(self.session.staff[self.casino.ids[who]], page or "")
        return self.settle()

    @one_frame
    def tab(self, title):
        tabs = self.all(None, QTabWidget)[0]
        titles = [tabs.tabText(index).split("  ")[0] for index in range(tabs.count())]
        tabs.setCurrentIndex(titles.index(title))
        return self.settle()

    def pick_file(self, path):
        (dialog,) = [one for one in self.window.findChildren(QFileDialog) if one.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        return self.settle()

    def rows(self, table):
        model = self.find(table, DataTable).model()
        return [
            [model.index(row, column).data() for column in range(model.columnCount())]
            for row in range(model.rowCount())
        ]

    @one_frame
    def choose(self, table, cell):
        """Select the first row that has this cell."""
        index = next(n for n, row in enumerate(self.rows(table)) if cell in row)
        self.find(table, DataTable).selectRow(index)
        return self.settle()

    def text(self):
        return "\n".join(label.text() for label in self.all(None, QLabel))
