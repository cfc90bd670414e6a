"""The pit's link to a table, through which it uses the table's own forms."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.commands import Actor
from dealer_console.ui.background.session import Session
from dealer_console.ui.dealer.link import TableLink


class PitLink(TableLink):
    """A link to a table from the pit.

    The supervisor acts, and the dealer signs with a PIN. It never takes the table.
    """

    in_pit = True

    def __init__(self, session: Session, table_id: str, page: QWidget) -> None:
        super().__init__(session, table_id, page.window())
        self.setParent(page)
        self._heart.stop()

    @property
    def dealer(self) -> Actor:
        return self.session.actor()
