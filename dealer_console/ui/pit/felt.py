"""The dealer's felt, as the pit sees it."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent

from dealer_console.engine.game import Hand, Seating, Terms
from dealer_console.engine.settlement import BANK
from dealer_console.service.pit import TableSummary
from dealer_console.ui.background.session import Session
from dealer_console.ui.felt.pieces import HEIGHT, WIDTH
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt


class FittedFelt(Felt):
    """A felt that shares its screen with lists.

    As high as its width calls for, up to a share of the window. The lists get the rest.
    """

    leaves = 0
    """Pixels of the window's height that its screen cannot do without."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.window().height()
        most = max(min(room * 3 // 5, room - self.leaves), room // 4)
        self.setFixedHeight(min(self.width() * HEIGHT // WIDTH, most))


def table_view(
    session: Session,
    game: str,
    hand: Hand | None,
    seating: Seating,
    terms: Terms,
    names: Mapping[str, str],
) -> TableView:
    banker = {seating.banker: names[BANK]} if seating.banker and BANK in names else {}
    return TableView(game, hand, seating, terms, session.chips, {**names, **banker})


def live_view(session: Session, glance: TableSummary, names: Mapping[str, str]) -> TableView:
    """What is on a table's felt now. A hand that was voided or taken back has left the felt."""
    table, played = glance.table, glance.played
    hand = glance.hand if played and played.status in ("playing", "settled") else None
    terms = played.terms if played and hand else table.terms
    return table_view(session, table.game, hand, table.seating, terms, names)
