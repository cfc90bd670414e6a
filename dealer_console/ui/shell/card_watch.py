"""Telling the window's card reader whether the venue has any cards or badges."""

from PySide6.QtCore import QObject

from dealer_console.floor.core.records import VENUE
from dealer_console.service.queries import has_cards
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.swipes import SwipeReader


class CardWatch(QObject):
    """Finds out whether the venue has any card or badge.

    It lasts as long as its session, and stops asking once there is a card.
    """

    def __init__(self, session: Session, reader: SwipeReader) -> None:
        super().__init__(session)
        self._session, self._reader = session, reader
        reader.expects_cards = False
        session.changed.connect(self._ask)
        self._ask(frozenset((VENUE,)))

    def _ask(self, streams: frozenset[str]) -> None:
        if VENUE in streams and not self._reader.expects_cards:
            self._session.ask(self, has_cards, self._answered, lambda _: None)

    def _answered(self, found: bool) -> None:
        self._reader.expects_cards = found
