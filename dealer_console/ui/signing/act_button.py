"""A button of the back office that leads to a change in the books."""

from collections.abc import Callable

from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.basic import Button, ButtonRole


class ActButton(Button):
    """A button that changes the books.

    Someone who only reads never sees it, and no key presses it for them.
    """

    def __init__(
        self, session: Session, text: str, act: Callable[[], object], role: ButtonRole = "plain"
    ) -> None:
        self._offered = not session.only_reads
        super().__init__(text, act if self._offered else None, role)
        if not self._offered:
            self.hide()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible and self._offered)
