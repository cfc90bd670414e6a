"""An alert, and its kinds."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.records import IndexEntry, Record

AlertKind = Literal[
    "cash-logged",
    "cash-reportable",
    "minimal-play",
    "barred",
    "uncounted",
    "float-level",
    "variance",
    "slip-late",
    "flagged-hand",
    "shoe",
    "offline",
    "take-backs",
    "backup",
    "clock",
    "put-back",
    "overdrawn",
    "structuring",
    "other-tenders",
    "excess-chips",
]
BLIND_KINDS: tuple[AlertKind, ...] = ("float-level", "overdrawn", "excess-chips")
"""These say something of a blind figure, so those who work the shift are not shown them."""


class Alert(Record):
    """Something that staff must notice, and acknowledge by name.

    Its id says what it is about, so the same thing is never raised twice.
    """

    record_kind = "alert"
    stream: str
    id: str
    kind: AlertKind
    what: Phrase
    at: datetime
    day: date
    player_id: str | None = None
    shift_id: str | None = None
    """The latest shift of its table, or of the cage, when it was raised."""
    about: tuple[str, ...] = ()
    """Members of staff whose work it concerns, besides those who worked that shift."""
    acknowledged_by: str | None = None
    acknowledged_at: datetime | None = None
    note: str = ""

    @property
    def key(self) -> str:
        return self.id

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, live=self.acknowledged_by is None)
