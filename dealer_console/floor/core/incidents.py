"""The lines of the exception list, and money that belongs to no shift."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.records import IndexEntry, Record

IncidentKind = Literal[
    "variance",
    "recount",
    "void",
    "reversal",
    "wager",
    "reprint",
    "override",
    "failed-pin",
    "settings",
    "shoe",
    "gap",
    "offline",
    "slip",
    "ruling",
    "player",
    "camera",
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
    line: int = 0
    """One event can make several lines."""

    @staticmethod
    def key_for(event: int, line: int) -> str:
        return f"{event}.{line}" if line else str(event)

    @property
    def key(self) -> str:
        return self.key_for(self.event, self.line)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at)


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

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at)


def hand_named(what: Phrase) -> int | None:
    """The number of the hand that an alert's or an exception's sentence is about."""
    hand = what.values.get("hand")
    return hand if isinstance(hand, int) else None
