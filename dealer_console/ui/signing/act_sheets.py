"""An act in the back office, signed by whoever it needs."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core import checks
from dealer_console.floor.people.authority import AUDITOR, Need
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.command_sheet import CommandSheet, Prepared
from dealer_console.ui.widgets.fields import TextField


class ActSheet(CommandSheet):
    """A back-office form for an act that needs certain roles.

    The person signed in stands for one need that they meet. The others take a PIN.
    That only chooses which fields to show: the floor decides who may act.
    """

    def __init__(
        self,
        session: Session,
        title: str,
        action: str,
        *needs: Need,
        about: str = "",
        keypad: bool = False,
        width: int = 460,
    ) -> None:
        user = session.user
        own = next((need for need in needs if user and need.met_by(user)), None)
        if user and user.only_reads and own is not AUDITOR:
            own = None
        self._single, self._wanted = len(needs) == 1, list(needs)
        if own:
            self._wanted.remove(own)
        super().__init__(
            session,
            title,
            action,
            signed_in=user.id if user and own else None,
            about=about,
            keypad=keypad or bool(self._wanted),
            width=width,
        )

    def present(
        self,
        page: QWidget,
        command: Callable[[], Prepared],
        done: Callable[[CommandResult], object] | None = None,
        version: int | None = None,
    ) -> None:
        """Add the signatures under the fields, and open over the page's window."""
        for need in self._wanted:
            self.signature(tr("To sign: {who}", who=need.who))
        if self._single and self._wanted:
            self.small_venue_signature()
        self.sends(command, done, version)
        self.open_over(page.window())


class UserSheet(CommandSheet):
    """A command of whoever is signed in. In a small venue a second person may sign beside them."""

    def __init__(
        self,
        session: Session,
        title: str,
        action: str,
        about: str = "",
        *,
        letters: bool = True,
        keypad: bool = True,
    ) -> None:
        user = session.actor().staff_id
        super().__init__(
            session, title, action, signed_in=user, about=about, letters=letters, keypad=keypad
        )

    def words(self, caption: str, text: str = "") -> TextField:
        return self.field(TextField(caption, text, limit=checks.MAX_NOTE))
