"""The tables. The migrations in `db/` create them, with their constraints and triggers.

Instants and days are ISO 8601 text, so that both databases hold the very bytes that were hashed.
"""

from typing import Any

from sqlalchemy import BigInteger, LargeBinary, Table, Text
from sqlmodel import Field, SQLModel

FORMATS = ("0001", "0002")
"""The migrations' revisions, oldest first."""


def _text(*, key: bool = False) -> Any:
    return Field(sa_type=Text, primary_key=key)


def _number(*, key: bool = False) -> Any:
    return Field(sa_type=BigInteger, primary_key=key, sa_column_kwargs={"autoincrement": False})


class _Row(SQLModel):
    """A table's rows are never validated, so pydantic need not build their validators at launch."""

    model_config = SQLModel.model_config | {"defer_build": True}


class StreamRow(_Row, table=True):
    """A stream's last event. Writers lock this row."""

    __tablename__ = "stream"
    id: str = _text(key=True)
    head: int = _number()
    hash: str = _text()


class EventRow(_Row, table=True):
    """One event, hashed together with its transfers and the hash before it."""

    __tablename__ = "event"
    stream: str = _text(key=True)
    number: int = _number(key=True)
    kind: str = _text()
    version: int = _number()
    at: str = _text()
    day: str = _text()
    period: str = _text()
    actor: str | None = _text()
    cosigner: str | None = _text()
    command_id: str = _text()
    body: str = _text()
    previous: str = _text()
    hash: str = _text()


class TransferRow(_Row, table=True):
    """One line of the money that an event moved."""

    __tablename__ = "transfer"
    stream: str = _text(key=True)
    number: int = _number(key=True)
    line: int = _number(key=True)
    source: str = _text()
    target: str = _text()
    cents: int = _number()
    purpose: str = _text()


class SummaryRow(_Row, table=True):
    """A record of the floor as JSON, compressed if it is long, beside what it can be found by."""

    __tablename__ = "summary"
    kind: str = _text(key=True)
    key: str = _text(key=True)
    stream: str = _text(key=True)
    day: str = _text()
    at: str = _text()
    live: int = _number()
    tags: str = _text()
    body: bytes = Field(sa_type=LargeBinary)


class CredentialRow(_Row, table=True):
    """A PIN's hash, which can change and so is not in the journal."""

    __tablename__ = "credential"
    person: str = _text(key=True)
    pin_hash: str = _text()
    failures: int = _number()
    failed_at: str | None = _text()


class PlayerDetailRow(_Row, table=True):
    """Who a player is, which can be erased and so is not in the journal."""

    __tablename__ = "player_detail"
    player_id: str = _text(key=True)
    name: str = _text()
    card: str | None = _text()
    description: str = _text()
    notes: str = _text()
    born: str = _text()
    address: str = _text()
    document: str = _text()
    expires: str = _text()
    checked_by: str = _text()
    checked_on: str = _text()
    marks: str = _text()
    search_key: str = _text()


class PlayerTermRow(_Row, table=True):
    """A word by which a search finds a player. It is erased with the details."""

    __tablename__ = "player_term"
    term: str = _text(key=True)
    player_id: str = _text(key=True)


class LeaseRow(_Row, table=True):
    """The console that runs a table."""

    __tablename__ = "lease"
    table_id: str = _text(key=True)
    console: str = _text()
    beat_at: str = _text()


class PictureRow(_Row, table=True):
    """A hand's picture, which expires and so is not in the journal. Its hash is."""

    __tablename__ = "picture"
    table_id: str = _text(key=True)
    hand: int = _number(key=True)
    sha256: str = _text(key=True)
    day: str = _text()
    jpeg: bytes = Field(sa_type=LargeBinary)


# The same tables for Core statements, which the hot and the long paths use.
STREAM: Table = SQLModel.metadata.tables["stream"]
EVENT: Table = SQLModel.metadata.tables["event"]
TRANSFER: Table = SQLModel.metadata.tables["transfer"]
SUMMARY: Table = SQLModel.metadata.tables["summary"]
CREDENTIAL: Table = SQLModel.metadata.tables["credential"]
PLAYER_DETAIL: Table = SQLModel.metadata.tables["player_detail"]
PLAYER_TERM: Table = SQLModel.metadata.tables["player_term"]
LEASE: Table = SQLModel.metadata.tables["lease"]
PICTURE: Table = SQLModel.metadata.tables["picture"]
TABLES = frozenset(SQLModel.metadata.tables)
