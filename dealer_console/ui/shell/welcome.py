"""The screens of a console that has no venue open: the first run, and a database that failed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.store.errors import Unavailable
from dealer_console.text.language import LANGUAGES, language, set_language
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.tiles import WayIn
from dealer_console.ui.manager.connect import DatabaseSheet
from dealer_console.ui.shell.about import about_button
from dealer_console.ui.shell.navigator import Navigator
from dealer_console.ui.shell.set_up import SetUpSheet
from dealer_console.ui.signing.account import switch_theme
from dealer_console.ui.widgets.basic import Button, Label, Notice, Panel, column, row
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.theme import font

_RETRY_MILLISECONDS = 3_000


def _connect(shell: Navigator) -> None:
    DatabaseSheet(shell.worker.submit, shell.use_database).open_over(shell.window)


class Welcome(QWidget):
    """The first screen of a computer that has no venue yet."""

    def __init__(self, shell: Navigator) -> None:
        super().__init__()
        self._shell = shell
        name = Label("Dealer Console")
        name.setFont(font(44, bold=True))
        about = Label(tr("Every hand, every chip and every signature, on the record."), "muted")
        for label in (name, about):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        practice = WayIn(
            "cards-playing-outline",
            tr("Practice floor"),
            tr("A table of each game and ready staff. Nothing to fill in, and no real money."),
            shell.go_practice,
        )
        set_up = WayIn(
            "store-plus-outline",
            tr("Set up a venue"),
            tr("Your chips, your first manager and your first table, on one page."),
            lambda: SetUpSheet(shell).open_over(shell.window),
        )
        join = WayIn(
            "server-network",
            tr("Connect to a server"),
            tr("For a venue whose consoles share one PostgreSQL database."),
            partial(_connect, shell),
        )
        languages = [self._language_button(code) for code in LANGUAGES]
        self.setLayout(
            column(
                row(
                    None,
                    about_button(shell.window),
                    Button(tr("Light or dark"), switch_theme, "quiet"),
                ),
                None,
                column(name, about),
                row(None, practice, set_up, join, None, gap=20),
                row(None, *languages, None),
                None,
                gap=36,
                margin=24,
            )
        )
        self.setFocusProxy(practice)

    def _language_button(self, code: str) -> Button:
        button = Button(LANGUAGES[code], partial(self._speak, code), "quiet")
        button.setCheckable(True)
        button.setChecked(code == language())
        return button

    def _speak(self, code: str) -> None:
        set_language(code)
        self._shell.show_welcome()


class Problem(QWidget):
    """A server that is only out of reach, as after a power cut, is tried again and again."""

    def __init__(self, shell: Navigator, refusal: Refusal, retry: Callable[[], None]) -> None:
        super().__init__()
        self._retry = retry
        self.notice, again = Notice(), Button(tr("Try again"), retry, "primary")
        other = Button(tr("Another database"), partial(_connect, shell))
        panel = Panel(
            "",
            Label(tr("The database could not be opened"), "title", wrap=True),
            self.notice,
            row(*([] if shell.kiosk else [other]), None, again),
        )
        panel.setFixedWidth(680)
        self.setLayout(column(None, row(None, panel, None), None))
        self.notice.say(say(refusal.phrase))
        self.setFocusProxy(again)
        if isinstance(refusal, Unavailable):
            timer = QTimer(self, interval=_RETRY_MILLISECONDS)
            timer.timeout.connect(self._retry_unless_busy)
            timer.start()

    def _retry_unless_busy(self) -> None:
        if self.isVisible() and not self.window().findChildren(Sheet):
            self._retry()
