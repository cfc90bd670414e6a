"""Events and records as rows, and the hash that chains the events."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from dealer_console.floor.core.event_kinds import event_kinds
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.ledger import Purpose, Transfer
from dealer_console.floor.core.mutable_state import Credential
from dealer_console.floor.core.records import Record
from dealer_console.store.errors import StoreError
from dealer_console.store.packing import packed, tag_text, unpacked
from dealer_console.store.schema import CredentialRow

T = TypeVar("T")
Row = Mapping[Any, Any]

UPGRADES: dict[tuple[str, int], Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""(kind, version) → what turns that event's body into the next version's, when it is read."""

_HASHED = (
    "previous",
    "stream",
    "number",
    "kind",
    "version",
    "at",
    "day",
    "period",
    "actor",
    "cosigner",
    "command_id",
    "body",
)
_PIN_HASH = re.compile(r"scrypt\$[1-9][0-9]?\$[0-9a-f]{32}\$[0-9a-f]{64}")
_canonical = json.JSONEncoder(separators=(",", ":"), default=repr).encode


def instant_text(instant: datetime) -> str:
    """UTC in a fixed width, so that text order is time order."""
    return instant.astimezone(UTC).isoformat(timespec="microseconds")


def event_hash(row: Row, transfers: Iterable[Sequence[object]]) -> str:
    """SHA-256 over the stored columns and transfers as one compact ASCII JSON array."""
    parts = [*(row[column] for column in _HASHED), [list(transfer) for transfer in transfers]]
    return hashlib.sha256(_canonical(parts).encode("ascii")).hexdigest()


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(value: object) -> str:
    return _adapter(type(value)).dump_json(value, warnings="error").decode()


def load(kind: type[T], body: str | bytes) -> T:
    try:
        value: T = _adapter(kind).validate_json(body, strict=True)
    except ValidationError as error:
        raise StoreError("store-row-unreadable", kind=kind.__name__) from error
    return value


def read_record(kind: type[T], body: bytes) -> T:
    return load(kind, unpacked(body))


@lru_cache(maxsize=600)
def read_waiting(kind: Any, body: bytes) -> Any:
    """For live records, whose lists are read again after every entry and seldom differ."""
    return read_record(kind, body)


def event_row(recorded: RecordedEvent, previous: str) -> dict[str, Any]:
    row = {
        "stream": recorded.stream,
        "number": recorded.number,
        "kind": recorded.event.event_kind,
        "version": recorded.event.event_version,
        "at": instant_text(recorded.at),
        "day": recorded.day.isoformat(),
        "period": recorded.period,
        "actor": recorded.actor,
        "cosigner": recorded.cosigner,
        "command_id": recorded.command_id,
        "body": dump(recorded.event),
        "previous": previous,
    }
    return row | {"hash": event_hash(row, recorded.transfers)}


def transfer_rows(recorded: RecordedEvent) -> list[dict[str, Any]]:
    place = {"stream": recorded.stream, "number": recorded.number}
    return [
        place | transfer._asdict() | {"line": line, "purpose": transfer.purpose.value}
        for line, transfer in enumerate(recorded.transfers)
    ]


def read_event(row: Row, transfers: Iterable[Sequence[Any]]) -> RecordedEvent:
    kind, version, body = event_kinds().get(row["kind"]), row["version"], row["body"]
    try:
        while upgrade := UPGRADES.get((row["kind"], version)):
            version, body = version + 1, json.dumps(upgrade(json.loads(body)))
        if kind is None or version != kind.event_version:
            raise StoreError("store-event-unknown", kind=str(row["kind"]), version=version)
        return RecordedEvent(
            row["stream"],
            row["number"],
            datetime.fromisoformat(row["at"]),
            date.fromisoformat(row["day"]),
            row["period"],
            row["actor"],
            row["cosigner"],
            row["command_id"],
            load(kind, body),
            tuple(Transfer(t[0], t[1], t[2], Purpose(t[3])) for t in transfers),
        )
    except (ValueError, TypeError) as error:
        raise StoreError("store-row-unreadable", kind=str(row["kind"])) from error


def read_credential(row: CredentialRow) -> Credential | None:
    """None if the row is not in the form that the program writes."""
    try:
        failed_at = datetime.fromisoformat(row.failed_at) if row.failed_at else None
        sound = _PIN_HASH.fullmatch(row.pin_hash) and isinstance(row.failures, int)
    except (ValueError, TypeError):
        return None
    return Credential(row.person, row.pin_hash, row.failures, failed_at) if sound else None


def summary_row(stream: str, record: Record) -> dict[str, Any]:
    index_entry = record.index_entry()
    return {
        "kind": record.record_kind,
        "key": record.key,
        "stream": stream,
        "day": index_entry.day.isoformat() if index_entry.day else "",
        "at": instant_text(index_entry.at) if index_entry.at else "",
        "live": int(index_entry.live),
        "tags": tag_text(*index_entry.tags),
        "body": packed(dump(record).encode()),
    }
