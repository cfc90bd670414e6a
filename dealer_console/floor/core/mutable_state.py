"""What may change or be erased, and so is kept outside the journal."""

from datetime import datetime
from typing import NamedTuple

RECOVERY = "recovery"
"""Stands for a person in the `Credential` of the venue's recovery code."""


class Credential(NamedTuple):
    """A PIN's hash, and the wrong PINs typed since the last right one."""

    person: str
    pin_hash: str
    failures: int = 0
    failed_at: datetime | None = None


class PlayerDetails(NamedTuple):
    """A player's personal details. A stranger has only a description; erased details are empty.

    Days are ISO 8601 text. `checked_by` is the member of staff who saw the document. `marks` are
    hashes, between blanks, by which a barred player is still known without the rest.
    """

    player_id: str
    name: str = ""
    card: str | None = None
    description: str = ""
    notes: str = ""
    born: str = ""
    address: str = ""
    document: str = ""
    expires: str = ""
    checked_by: str = ""
    checked_on: str = ""
    marks: str = ""

    @property
    def blank(self) -> bool:
        return self == PlayerDetails(self.player_id, marks=self.marks)


class Lease(NamedTuple):
    """The console that runs a table, and when it was last heard from."""

    table_id: str
    console: str
    beat_at: datetime


class StoredPicture(NamedTuple):
    """A hand's picture. `day` is the gaming day from which its age counts, in ISO 8601."""

    table_id: str
    hand: int
    sha256: str
    day: str
    jpeg: bytes


class ErasedPictures(NamedTuple):
    """Stands for the absence of these hands' pictures."""

    table_id: str
    hands: tuple[int, ...]


class MovedPictures(NamedTuple):
    """Stands for one hand's pictures being kept with another, whose `day` they take."""

    table_id: str
    hand: int
    to: int
    day: str


MutableState = Credential | PlayerDetails | Lease | StoredPicture | ErasedPictures | MovedPictures
