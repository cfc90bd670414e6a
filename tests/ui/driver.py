"""Working the dealer's screen as a dealer does: by keys and by touch, in a real window."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from dealer_console.floor.core.incidents import Incident
from dealer_console.ui.background.session import Session
from dealer_console.ui.dealer.screen import DealerScreen
from dealer_console.ui.entry.buttons import KeyButton
from dealer_console.ui.widgets.table import DataTable
from dealer_console.ui.widgets.theme import TOUCH, apply_theme
from tests.casino import login
from tests.ui.events import Frames, one_frame, run_until
from tests.ui.keyboard import key_event, key_names, send


def key_button(buttons, key):
    """The one that is showing for a key, if any."""
    shown = (one for one in buttons.findChildren(KeyButton) if not one.isHidden())
    return next((one for one in shown if one.key == key), None)


class Driver:
    """A console at one of a casino's tables. Use it in a `with`; it needs the `qapp` fixture."""

    def __init__(self, casino, table, layout="us", console="table 1"):
        apply_theme()
        self.casino, self.table, self.layout = casino, table, layout
        self.session = Session(casino.service, console)
        self.screen = DealerScreen(self.session, table)
        self.frames = Frames(self.screen)
        self.screen.resize(1280, 776)
        with self.frames.unpainted():
            self.screen.show()
            self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session.close()
        self.screen.close()
        self.screen.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def call(self):
        return self.screen.call_line.call

    @property
    def notice(self):
        return self.screen.call_line.notice

    @property
    def sheet(self):
        return self.screen.sheet

    @property
    def state(self):
        """The table as the journal has it."""
        return self.casino.state(self.table)

    @property
    def tray(self):
        """The float, in whole units."""
        return self.state.table.balance / 100

    @property
    def incidents(self):
        """The kinds of what is on the exception list."""
        return [one.kind for one in self.casino.find(Incident)]

    @property
    def rows(self):
        """The cells of the list on the form that lies on top."""
        model = self.sheet.findChild(DataTable).model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    @property
    def hand(self):
        return self.state.hand

    @property
    def net(self):
        """What each party won in the last hand, in whole units."""
        return {party: cents / 100 for party, cents in self.hand.settlement.net.items()}

    @property
    def text(self):
        """The words on the form that lies on top."""
        labels = self.sheet.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    @one_frame
    def until(self, condition):
        run_until(condition, lambda: f"{self.call} / {self.notice}")
        return self

    def settle(self):
        return self.until(lambda: self.session.idle)

    @one_frame
    def catch_up(self):
        """Wait until the screen has noticed what other consoles did."""
        head = self.casino.ask(lambda repository: repository.heads())
        wanted = tuple(head.get(stream, 0) for stream in (self.table, "cage", "venue"))
        return self.until(lambda: self.screen.link.now.heads == wanted).settle()

    @one_frame
    def press(self, keys, *, ahead=False, pausing=True):
        """Key names separated by blanks. `250` is three keys, and `=Anna` types a word.

        With `ahead`, no key waits for the one before it to be stored. Without, and while `pausing`,
        the dealer also pauses after each word.
        """
        for word in keys.split():
            if word[0] == "=":
                self.type(word[1:])
                continue
            for name in key_names(word):
                send(self.screen, key_event(name, self.layout))
                self.screen.pause.stop()
                if not ahead:
                    self.settle()
            if pausing and not ahead:
                self.pause()
        return self.settle().pause()

    def pause(self):
        """The moment for which a digit is held goes by, however fast or slow the machine."""
        self.screen.pause.timeout.emit()
        return self.settle()

    def type(self, text):
        for letter in text:
            held = Qt.KeyboardModifier.NoModifier
            send(self.screen, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, held, letter))
        return self.settle()

    @one_frame
    def focus(self, name):
        """Tab through the form to a field or a button."""
        for _ in range(30):
            if self.screen.focusWidget().accessibleName() == name:
                return self
            self.press("tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    @one_frame
    def choose(self, name):
        return self.focus(name).press("enter")

    @one_frame
    def sign(self, who):
        """Someone's staff number and PIN, from the field that has the focus."""
        number, pin = login(who)
        return self.type(number).press(f"enter {pin} enter")

    @one_frame
    def count(self, chips):
        """Key chips into a count, one denomination after another."""
        for value in self.session.venue.denominations:
            self.press(f"{chips.get(value, 0)} enter")
        return self

    @one_frame
    def touch(self, *names):
        """Buttons by their labels, and places on the felt by their keys (`seat:4`)."""
        for name in names:
            if place := self.screen.felt.place_of(name):
                QTest.mouseClick(self.screen.felt, Qt.MouseButton.LeftButton, pos=place)
            else:
                buttons = (self.sheet or self.screen).findChildren(QAbstractButton)
                found = [b for b in buttons if b.isVisible() and b.accessibleName() == name]
                assert found, f"no button {name!r}: {self.call} / {self.notice}"
                assert min(found[0].width(), found[0].height()) >= TOUCH
                QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)
            self.settle()
        return self
