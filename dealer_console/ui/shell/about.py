"""The program's version, and the licences of what it is built on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QScroller, QWidget

from dealer_console import __version__
from dealer_console.paths import bundled
from dealer_console.text.say import tr, trc
from dealer_console.ui.widgets.basic import Button, Label
from dealer_console.ui.widgets.sheet import Sheet


def about_button(window: QWidget) -> Button:
    return Button(trc("program", "About"), lambda: AboutSheet().open_over(window), "quiet")


class AboutSheet(Sheet):
    """The program's version and notices.

    Only a bundle carries other people's libraries, and so their notices.
    """

    def __init__(self) -> None:
        super().__init__(f"Dealer Console {__version__}", keypad=False, width=760)
        path = bundled("third-party-notices.txt")
        if not path.exists():
            apart = tr("This copy's libraries were installed separately, each with its licence.")
            self.add(Label(apart, "muted", wrap=True))
            return
        notices = QPlainTextEdit(path.read_text(encoding="utf-8"), readOnly=True)
        notices.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        notices.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        notices.setMinimumHeight(500)
        QScroller.grabGesture(notices.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.field(notices, tr("Third-party notices"))
