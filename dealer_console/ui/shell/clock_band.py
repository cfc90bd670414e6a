"""The line that puts a doubtful clock to a supervisor."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.people.authority import SUPERVISOR
from dealer_console.floor.upkeep.clock import ConfirmClock
from dealer_console.service.local_clock import JUMP, Doubt
from dealer_console.text import local
from dealer_console.text.say import dotted, say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Notice, row

_KEY = "Ctrl+T"


class ClockBand(QWidget):
    """The band over the window that says when the clock is in doubt."""

    def __init__(self, session: Session, answered: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._answered = session, answered
        self.notice, self.button = Notice(), Button("", self._ask)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row((self.notice, 1), self.button))

    def show_doubt(self, doubt: Doubt) -> None:
        self.notice.say(say(doubt.told(self._session.venue.zone)), "warn")
        self.button.setText(dotted(tr("Check the clock"), _KEY))
        self.button.setShortcut(QKeySequence(_KEY))

    def _ask(self) -> None:
        session, zone = self._session, self._session.venue.zone
        doubt = session.service.clock_doubt()
        if doubt is None:
            return
        about = tr(
            "Is it really {shown} at the venue? If not, close this and set the computer's clock. "
            "Meanwhile play goes on, and is recorded as if it were {kept}.",
            shown=local.moment(doubt.shown, zone),
            kept=local.moment(doubt.kept, zone),
        )

        def confirm() -> ConfirmClock:
            now = session.service.clock_doubt()
            if now is None or abs((now.shown - now.kept) - (doubt.shown - doubt.kept)) > JUMP:
                raise Illegal("stale")
            heads = session.service.query(lambda repository: repository.heads())
            return ConfirmClock(now.shown, heads, now.told(zone, "incident-clock"))

        sheet = ActSheet(
            session, tr("Check the clock"), tr("The clock is right"), SUPERVISOR, about=about
        )
        sheet.present(self, lambda: confirm, lambda _: self._answered())
