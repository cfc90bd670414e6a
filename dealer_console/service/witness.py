"""Noticing that a database has been put back to an older copy, and naming what it has lost."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from pydantic import TypeAdapter, ValidationError

from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.floor.alerts.raising import AlertRaised
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.hands.events import HandSettled
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.records import Table
from dealer_console.floor.venue.changes import chained
from dealer_console.output import made_folder, whole_file
from dealer_console.paths import user_folder
from dealer_console.service import queries
from dealer_console.service.service import Service
from dealer_console.store.chain import FIXED_STREAMS
from dealer_console.store.marks import Mark, head_marks, missing_marks
from dealer_console.store.reader import Reader
from dealer_console.text import local

_OWN = 200
"""How many of its own hands and payments a console can name."""

_LISTED = 6


class Deed(NamedTuple):
    """An event that this console wrote, and that settled a `hand` or moved `cents`."""

    mark: Mark
    kind: str
    cents: int
    hand: int | None = None


class Memory(NamedTuple):
    """The last event seen of each stream, this console's own deeds, and the tables' names."""

    heads: tuple[Mark, ...]
    deeds: tuple[Deed, ...]
    names: dict[str, str]


class Witness:
    """One console's memory of a venue's journal, kept in a file of its own between starts."""

    def __init__(self, service: Service, console: str) -> None:
        self._service, self._console = service, console
        self._fresh: deque[RecordedEvent] = deque()
        self._kept: tuple[Path, Memory] | None = None
        service.database.on_commit = self._fresh.extend

    def look(self) -> Phrase | None:
        """Raise alerts if the journal lacks anything that was seen in it, and say so."""
        path, before = self._kept = self._kept or self._recall()
        # Only what was committed before the reading begins must be in it.
        written = [self._fresh.popleft() for _ in range(len(self._fresh))]
        seen = _with(before, written)
        self._kept = path, seen
        with self._service.reading() as repository:
            heads = head_marks(repository)
            gone = missing_marks(repository, set(seen.heads) - set(heads))
            lost = missing_marks(repository, [d.mark for d in seen.deeds] if gone else ())
            known = {*FIXED_STREAMS, *seen.names} >= {mark.stream for mark in heads}
            names = seen.names | ({} if known else {t.id: t.name for t in repository.find(Table)})
            alerts = list(self._alerts(repository, seen, gone, lost)) if gone else []
        for raised in alerts:
            self._service.execute(RaiseAlert(VENUE, raised), NOBODY)
        now = Memory(heads, tuple(one for one in seen.deeds if one.mark not in lost), names)
        self._kept = path, now
        if now != before:
            with suppress(Refusal), whole_file(made_folder(path.parent) / path.name) as partial:
                partial.write_bytes(_codec().dump_json(now))
        return alerts[0].what if alerts else None

    def _recall(self) -> tuple[Path, Memory]:
        """At an address that is new to it, a console expects what it last saw of the same venue."""
        venue = self._service.query(lambda repository: repository.event_hash(VENUE, 1) or "")
        place = crc32(str(self._service.database.location).encode(errors="replace"))
        series = f"{venue[:16]}-{crc32(self._console.encode(errors='replace')):08x}"
        path = user_folder("data") / "seen" / f"{series}-{place:08x}.json"
        with suppress(OSError, ValidationError, ValueError):
            others = path.parent.glob(f"{series}-*.json")
            last = path if path.exists() else max(others, key=lambda one: one.stat().st_mtime)
            return path, _codec().validate_json(last.read_bytes())
        return path, Memory((), (), {})

    def _alerts(
        self, repository: Reader, seen: Memory, gone: set[Mark], lost: set[Mark]
    ) -> Iterator[AlertRaised]:
        """One for the venue, which consoles share, and one for each place that this one served."""
        zone, heads = queries.venue(repository).zone, repository.heads()

        def place(stream: str) -> str | Phrase:
            table = repository.get(Table, stream)
            name = table.name if table else seen.names.get(stream, stream)
            return FIXED_STREAMS.get(stream, name)

        def when(mark: Mark) -> str:
            return local.stamp(datetime.fromisoformat(mark.at), zone)

        last = {mark.stream: mark for mark in sorted(gone, key=lambda mark: mark.number)}
        ends = sorted(last.values(), key=lambda mark: mark.at, reverse=True)
        spans = [
            phrase(
                "lost-events" if heads.get(mark.stream, 0) < mark.number else "lost-overwritten",
                place=place(mark.stream),
                first=heads.get(mark.stream, 0) + 1,
                last=mark.number,
            )
            for mark in ends
        ]
        what = phrase("alert-put-back", until=when(ends[0]), missing=_listed(spans))
        yield AlertRaised(f"put-back:{ends[0].at[:16]}", "put-back", what)
        for stream in sorted({mark.stream for mark in lost}):
            own = [one for one in seen.deeds if one.mark in lost and one.mark.stream == stream]
            what = phrase(
                "alert-put-back-own",
                place=place(stream),
                since=when(own[0].mark),
                missing=_listed(list(_named(own, zone)), most=_OWN),
            )
            yield AlertRaised(f"put-back:{own[-1].mark.command_id}", "put-back", what)


@cache
def _codec() -> TypeAdapter[Memory]:
    return TypeAdapter(Memory)


def _with(memory: Memory, written: Iterable[RecordedEvent]) -> Memory:
    """A head that was seen is kept even if this console has written past it since."""
    ends: dict[str, Mark] = {}
    deeds = list(memory.deeds)
    for recorded in written:
        event, mark = recorded.event, Mark.of(recorded)
        if (before := ends.get(mark.stream)) and before.number >= mark.number:
            memory = memory._replace(heads=(*memory.heads, before))
        ends[mark.stream] = mark
        if isinstance(event, HandSettled):
            deeds.append(Deed(mark, "hand", event.outcome.house_net, event.hand))
        elif isinstance(event, Paid):
            deeds.append(Deed(mark, event.kind, event.amount))
        elif recorded.transfers:
            deeds.append(Deed(mark, "other", max(one.cents for one in recorded.transfers)))
    return Memory((*memory.heads, *ends.values()), tuple(deeds[-_OWN:]), memory.names)


def _named(deeds: Sequence[Deed], zone: str) -> Iterator[Phrase]:
    if hands := [one for one in deeds if one.hand]:
        net = sum(one.cents for one in hands)
        code = "lost-hand" if hands[0].hand == hands[-1].hand else "lost-hands"
        yield phrase(code, first=hands[0].hand or 0, last=hands[-1].hand or 0, net=net)
    for one in deeds:
        if not one.hand:
            what = phrase("lost-other" if one.kind == "other" else f"payment-{one.kind}")
            at = local.clock(datetime.fromisoformat(one.mark.at), zone)
            yield phrase("lost-money", what=what, amount=one.cents, at=at)


def _listed(parts: Sequence[Phrase], most: int = _LISTED) -> Phrase:
    more = [phrase("lost-more", count=len(parts) - most)] if len(parts) > most else []
    return chained("setting-changes", [*parts[:most], *more])
