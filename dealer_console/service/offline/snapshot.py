"""The rows that one table needs for play, and no others."""

from collections.abc import Collection
from datetime import date, datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, literal_column
from sqlalchemy import Table as SqlTable

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.event_kinds import floor_classes
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.person_marks import card_mark
from dealer_console.floor.core.records import CAGE, VENUE, Record
from dealer_console.floor.hands.pictures import PicturedHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.records import HeldItem, OfflineSpell
from dealer_console.floor.people.lookalikes import barred_players
from dealer_console.floor.people.player_records import Player, PlayerDay
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.service.dealing import RECENT_HANDS
from dealer_console.store.packing import tag_text
from dealer_console.store.reader import Reader
from dealer_console.store.schema import CREDENTIAL, LEASE, PLAYER_DETAIL, STREAM, SUMMARY

Snapshot = dict[SqlTable, list[dict[str, Any]]]

_NOT_FOR_PLAY = (Alert, Incident, LooseMoney, HeldItem, OfflineSpell, PicturedHand)
_s = SUMMARY.c


@cache
def _kinds() -> list[str]:
    """All but those named, so that a new kind of record is copied without being listed here."""
    left_out = (*_NOT_FOR_PLAY, PlayedHand)
    kinds = (kind for kind in floor_classes(Record) if kind not in left_out)
    return [kind.record_kind for kind in kinds if "record_kind" in vars(kind)]


def snapshot(server: Reader, table_id: str, signers: Collection[str], now: datetime) -> Snapshot:
    """A table with its open shift and last hands, the staff, the players seated at it, and
    the barred cards.

    Only `signers` have their PIN hashes in it.
    """
    table, today = queries.the(server, Table, table_id), queries.venue(server).gaming_day(now)
    shift = server.get(Shift, table_id, table.shift_id or "")
    people = queries.people(server, list(table.players.values())) if table.players else {}
    shown = {*people, *(person.player.id for person in people.values())}
    players = {*shown, *(one for person in people.values() for one in person.player.ids)}
    # A leave can be taken back, for which the player's number is enough.
    players.update(one.player_id for one in table.departures.values() if one.player_id)
    first_day = min(shift.day, today) if shift else today
    barred = _barred_by_card(server, today)
    hands = [str(table.hand_number + 1 - back) for back in range(RECENT_HANDS + 2)]
    any_kind, own, live = (
        _s.kind.in_(_kinds()),
        _s.stream == table_id,
        _s.live == literal_column("1"),
    )
    wanted = [
        any_kind & own & (_s.day == ""),
        any_kind & own & (_s.day >= first_day.isoformat()),
        any_kind & live & (_s.stream + "" == table_id),
        (_s.kind == PlayedHand.record_kind) & own & _s.key.in_(hands),
        (_s.kind == Slip.record_kind) & live & _s.tags.contains(tag_text(f"table:{table_id}")),
        (_s.kind == Staff.record_kind) & (_s.stream == VENUE),
        any_kind & (_s.stream == VENUE) & _s.key.in_(["", *players]),
        (_s.kind == Player.record_kind) & _s.key.in_(list(barred)),
        (_s.kind == PlayerDay.record_kind)
        & _s.key.in_([PlayerDay.key_for(player_id, today) for player_id in players]),
    ]

    def rows(source: SqlTable, where: ColumnElement[bool]) -> list[dict[str, Any]]:
        found = server.connection.execute(source.select().where(where))
        return [dict(row) for row in found.mappings()]

    records = {(r["kind"], r["key"], r["stream"]): r for one in wanted for r in rows(SUMMARY, one)}
    details = dict(barred)
    for key, one in (server.details(sorted(shown)) if shown else {}).items():
        details[key] = one._replace(address="", document="", marks=barred.get(key, one).marks)
    return {
        STREAM: rows(STREAM, STREAM.c.id.in_([table_id, VENUE, CAGE])),
        SUMMARY: list(records.values()),
        LEASE: rows(LEASE, LEASE.c.table_id == table_id),
        CREDENTIAL: rows(CREDENTIAL, CREDENTIAL.c.person.in_(signers)),
        PLAYER_DETAIL: [one._asdict() | {"search_key": ""} for one in details.values()],
    }


def _barred_by_card(server: Reader, today: date) -> dict[str, PlayerDetails]:
    """Of the barred, only the hashes of their cards. A merged record needs its keeper beside it."""
    barred = barred_players(server, today)
    found = {}
    for key, one in (server.details(sorted(barred)) if barred else {}).items():
        marks = {*one.marks.split(), *([card_mark(one.card)] if one.card else [])}
        if marks:
            found[key] = PlayerDetails(key, marks=" ".join(sorted(marks)))
            found.setdefault(barred[key].id, PlayerDetails(barred[key].id))
    return found
