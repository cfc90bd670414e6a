"""A console's own SQLite file: a copy of its table's records, and the outbox."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Self

from sqlalchemy import Column, Integer, MetaData, Table, Text, select
from sqlmodel import SQLModel

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.mutable_state import Credential, PlayerDetails
from dealer_console.floor.offline.records import GivenCommand
from dealer_console.output import made_folder
from dealer_console.paths import user_folder
from dealer_console.privacy import keep_private
from dealer_console.service.offline.clock import ClockReading
from dealer_console.service.offline.snapshot import Snapshot
from dealer_console.service.service import Service
from dealer_console.store import codec
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.location import Location
from dealer_console.store.player_index import index_players
from dealer_console.store.reader import Reader
from dealer_console.store.schema import CREDENTIAL, STREAM
from dealer_console.store.writer import Writer, upsert

PINS_KEPT = timedelta(days=7)

_OWN = MetaData()
_STATE = Table("state", _OWN, Column("id", Integer, primary_key=True), Column("body", Text))
_OUTBOX = Table("outbox", _OWN, Column("number", Integer, primary_key=True), Column("body", Text))


class SpellStart(Frozen):
    """The last event of the table that a console had from the server before it played alone."""

    id: str
    event: int
    hash: str


class LocalState(Frozen):
    """`table_id` is the table of which the file has a copy, and `place` the server's address."""

    place: str = ""
    table_id: str | None = None
    heard_at: datetime | None = None
    clock: ClockReading | None = None
    signed: dict[str, datetime] = field(default_factory=dict)
    """Who has signed at this console, and when last."""
    spell: SpellStart | None = None
    """Set while the outbox holds anything."""

    def signers(self, now: datetime) -> dict[str, datetime]:
        return {person: at for person, at in self.signed.items() if now - at <= PINS_KEPT}


class CopyReader(Reader):
    """Reads the copy, which has the PINs of few people."""

    def credential(self, person: str) -> Credential | None:
        if found := super().credential(person):
            return found
        raise Illegal("pin-not-here", days=PINS_KEPT.days)


class LocalFile:
    """It has the tables of a database, so the floor decides against it as against the server.

    One thread at a time may write. `state` is only ever what is durable.
    """

    def __init__(self, path: Path) -> None:
        try:
            keep_private(made_folder(path.parent))
            path.touch(0o600)
        except OSError:
            raise StoreError("store-cannot-open", place=str(path)) from None
        location = Location(path)
        self.service = Service(Database(location, location.engine()))
        try:
            with self.service.database.writing(()) as writer:
                for tables in (SQLModel.metadata, _OWN):
                    tables.create_all(writer.connection)
                body = writer.connection.scalar(select(_STATE.c.body))
            self.state = codec.load(LocalState, body) if body else LocalState()
        except BaseException:
            self.close()
            raise

    @classmethod
    def for_venue(cls, console: str, venue_hash: str) -> Self:
        """Named after the venue's first event, so that it is found if the server moves."""
        return cls(_folder() / f"{_mark(console)}-{venue_hash[:16]}.db")

    @classmethod
    def last_used(cls, console: str, place: str) -> Self | None:
        """The one with a table of the server at that address."""
        paths = _folder().glob(f"{_mark(console)}-*.db")
        for path in sorted(paths, key=lambda path: -path.stat().st_mtime):
            file = cls(path)
            if file.state.place == place and file.state.table_id:
                return file
            file.close()
        return None

    def close(self) -> None:
        self.service.close()

    @contextmanager
    def reading(self) -> Iterator[CopyReader]:
        with self.service.database.transaction(write=False) as connection:
            yield CopyReader(connection)

    @contextmanager
    def writing(self, state: LocalState) -> Iterator[Writer]:
        """One durable transaction, which `service` shares, and which leaves this state."""
        with self.service.batch(()), self.service.reading() as writer:
            assert isinstance(writer, Writer)
            yield writer
            row = {"id": 1, "body": codec.dump(state)}
            upsert("sqlite", _STATE).write(writer.connection, [row])
        self.state = state

    def keep(self, state: LocalState) -> None:
        with self.writing(state):
            pass

    def replace(self, state: LocalState, rows: Snapshot) -> None:
        """Empty the outbox, and put the server's rows in place of the copy."""
        with self.writing(state) as writer:
            before = _people(writer)
            for table in (_OUTBOX, *SQLModel.metadata.sorted_tables):
                writer.connection.execute(table.delete())
                if rows.get(table):
                    writer.connection.execute(table.insert(), rows[table])
            index_players(writer.connection)
            writer.forget()
            writer.erased = bool(before - _people(writer))

    def spell_start(self, spell_id: str) -> SpellStart:
        """For a spell that begins now."""
        head = select(STREAM.c.head, STREAM.c.hash).where(STREAM.c.id == self.state.table_id)
        with self.reading() as copy:
            return SpellStart(spell_id, *copy.connection.execute(head).one())

    def outbox(self, after: int, most: int | None = None) -> list[GivenCommand]:
        """The commands that follow the first `after`, in the order given."""
        query = select(_OUTBOX.c.body).where(_OUTBOX.c.number > after).order_by(_OUTBOX.c.number)
        with self.reading() as copy:
            bodies = copy.connection.scalars(query.limit(most))
            return [codec.load(GivenCommand, body) for body in bodies]


def post_to_outbox(writer: Writer, given: GivenCommand) -> None:
    """SQLite numbers the rows from 1 again whenever the table has been emptied."""
    writer.connection.execute(_OUTBOX.insert(), {"body": codec.dump(given)})


def forget_people(writer: Writer, *, pins_but: Iterable[str], players: Iterable[str]) -> None:
    """Erase all PIN hashes but these, and these players' details."""
    others = CREDENTIAL.delete().where(CREDENTIAL.c.person.not_in(list(pins_but)))
    writer.erased |= writer.connection.execute(others).rowcount > 0
    for player_id in players:
        writer.keep(PlayerDetails(player_id))


def _people(copy: Reader) -> set[object]:
    return {*copy.connection.scalars(select(CREDENTIAL.c.pin_hash)), *copy.details().values()}


def _folder() -> Path:
    return user_folder("data") / "outbox"


def _mark(console: str) -> str:
    return hashlib.sha256(console.encode()).hexdigest()[:12]
