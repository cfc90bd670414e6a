"""The read side of the database, as the floor sees it."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import Credential, PlayerDetails
from dealer_console.floor.core.records import RecordFinder


class Repository(RecordFinder, Protocol):
    """Everything that the floor may read, as it stood at one moment."""

    def head(self, stream: str) -> int:
        """The number of a stream's last event, or 0."""

    def events(
        self, stream: str, first: int = 1, last: int | None = None
    ) -> Iterator[RecordedEvent]:
        """A stream's events in order, both ends included."""

    def lease_holder(self, table_id: str) -> str | None:
        """The console that runs a table."""

    def credential(self, person: str) -> Credential | None: ...

    def card_holder(self, card: str) -> str | None:
        """The player who has a card."""

    def details(self, player_ids: Sequence[str] | None = None) -> dict[str, PlayerDetails]:
        """The personal details of these players, or of all."""
