"""What people must be told: exceptions, alerts, and money that belongs to no shift."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.books import Filing, Record

IncidentKind = Literal[
    "variance",
    "recount",
    "void",
    "reversal",
    "reprint",
    "override",
    "failed-pin",
    "settings",
    "shoe",
    "gap",
    "slip",
    "ruling",
]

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
    "take-backs",
]


class Incident(Record):
    """A line of the exception list. `about` is a member of staff whom it concerns."""

    record_kind = "incident"
    stream: str
    event: int
    kind: IncidentKind
    what: Phrase
    at: datetime
    day: date
    signers: tuple[str, ...]
    amount: int | None
    reason: str
    about: str | None

    @property
    def key(self) -> str:
        return str(self.event)

    def filing(self) -> Filing:
        return Filing(self.day, self.at)


class Alert(Record):
    """Its id says what it is about, so the same thing is never raised twice."""

    record_kind = "alert"
    stream: str
    id: str
    kind: AlertKind
    what: Phrase
    at: datetime
    day: date
    player_id: str | None = None
    acknowledged_by: str | None = None
    acknowledged_at: datetime | None = None
    note: str = ""

    @property
    def key(self) -> str:
        return self.id

    def filing(self) -> Filing:
        return Filing(self.day, self.at, live=self.acknowledged_by is None)


class LooseMoney(Record):
    """A gain (or, if negative, a loss) of the house that belongs to no table's shift."""

    record_kind = "loose-money"
    stream: str
    event: int
    what: Phrase
    amount: int
    at: datetime
    day: date

    @property
    def key(self) -> str:
        return str(self.event)

    def filing(self) -> Filing:
        return Filing(self.day, self.at)
