"""What the pit sees of the floor: every table at a glance, and its calls."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from dealer_console.engine.game import Hand
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slip_records import Slip, open_slips
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.estimate_records import Estimate
from dealer_console.floor.tables.records import CallKind, Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.service.hand_search import FoundHand
from dealer_console.store.reader import Reader

QUIET_AFTER = timedelta(seconds=15)
"""Three missed heartbeats."""

_LAST_HANDS = 10
_DISPUTES = 20

_PACE_KNOWN_AFTER = timedelta(minutes=5)


class TableSummary(NamedTuple):
    """A table as of its event `head`. `played` is the open shift's latest hand."""

    head: int
    table: Table
    shift: Shift | None
    played: PlayedHand | None
    hand: Hand | None
    players: int
    disputes: tuple[Dispute, ...]
    """The latest few that are open, oldest first."""
    open_disputes: int
    alerts: int
    heard_at: datetime | None = None
    """The last heartbeat of the console that runs it, if one does."""

    @property
    def tray(self) -> int | None:
        """The live float. Like the win, it is unknown during a blind count."""
        return self.table.balance if self.table.float_known and not self.table.counting else None

    @property
    def win(self) -> int | None:
        return self.shift.win_so_far if self.shift and not self.table.counting else None

    @property
    def drop(self) -> int | None:
        return self.shift.drop_so_far if self.shift and not self.table.counting else None

    @property
    def estimate(self) -> Estimate | None:
        """The latest, where the win is not known."""
        shown = not (self.table.float_known or self.table.counting)
        return self.shift.estimate if self.shift and shown else None

    @property
    def frozen_by(self) -> str | None:
        return self.played.frozen_by if self.played else None

    def dealt_by(self, staff_id: str | None) -> bool:
        """Whoever deals or dealt the open shift is not shown its float, whatever their rank."""
        return self.shift is not None and staff_id in self.shift.blind_to

    def quiet(self, now: datetime) -> bool:
        """The table is open, and no console has been heard from lately."""
        needs_console = self.shift is not None and self.table.recording != "counts"
        return needs_console and (self.heard_at is None or now - self.heard_at > QUIET_AFTER)

    def hands_an_hour(self, now: datetime) -> int | None:
        shift = self.shift
        if (
            shift is None
            or (dealt := shift.time_with_hands(shift.opened_at, now)) < _PACE_KNOWN_AFTER
        ):
            return None
        return round(shift.hands * timedelta(hours=1) / dealt)


class Call(NamedTuple):
    """A table's call for a supervisor."""

    at: datetime
    kind: CallKind
    table_id: str


def floor(repository: Reader, earlier: Mapping[str, TableSummary]) -> dict[str, TableSummary]:
    """The tables in use, by name. Only those that changed since `earlier` are read again."""
    leases, alerts, glances = repository.leases(), repository.live_counts(Alert), []
    for stream, head in repository.heads().items():
        if stream not in (VENUE, CAGE):
            known = earlier.get(stream)
            seen = (
                known if known and known.head == head else _glance(repository, stream, head, alerts)
            )
            glances.append(
                seen._replace(heard_at=leases[stream].beat_at if stream in leases else None)
            )
    glances.sort(key=lambda glance: queries.table_order(glance.table.name))
    return {glance.table.id: glance for glance in glances}


def calls(glances: Mapping[str, TableSummary]) -> list[Call]:
    """The tables' calls for a supervisor, oldest first."""
    tables = (glance.table for glance in glances.values())
    return sorted(Call(at, kind, table.id) for table in tables for kind, at in table.calls.items())


def _glance(
    repository: Reader, table_id: str, head: int, alerts: Mapping[str, int]
) -> TableSummary:
    table, shift, played, hand = queries.table_state(repository, table_id)
    if played is None or played.shift_id != table.shift_id:
        played, hand = None, None
    parties = set(table.players) | set(hand.wagered() if hand else ())
    if played and played.in_play:
        # Bets go down one by one, and the last hand's players have not left meanwhile.
        before = repository.get(PlayedHand, table_id, str(played.number - 1))
        if before and before.outcome and before.shift_id == played.shift_id:
            parties |= set(before.outcome.wagered)
    banker = table.seating.banker
    players = len((parties | {banker or BANK}) - {BANK, HOUSE})
    disputes = (
        repository.find(Dispute, stream=table_id, live=True, newest_first=True, limit=_DISPUTES)
        if table.disputes
        else []
    )
    waiting = len(disputes)
    if waiting == _DISPUTES:
        waiting = repository.live_counts(Dispute)[table_id]
    latest = tuple(reversed(disputes))
    return TableSummary(
        head, table, shift, played, hand, players, latest, waiting, alerts.get(table_id, 0)
    )


class TableDetail(NamedTuple):
    """One table. `slips` are still on their way, and `counted` has its latest count."""

    glance: TableSummary
    names: dict[str, str]
    slips: list[Slip]
    counted: Shift | None
    hands: list[FoundHand]
    """The shift's last few. They would give a blind count away, so it has none."""


def close_up(repository: Reader, table_id: str) -> TableDetail:
    lease = repository.leases().get(table_id)
    glance = _glance(repository, table_id, repository.head(table_id), repository.live_counts(Alert))
    table, shift = glance.table, glance.shift
    if (shift is None or len(shift.standing_counts) == 1) and table.last_shift_id:
        shift = repository.get(Shift, table_id, table.last_shift_id)
    last = [] if table.counting else queries.last_hands(repository, table, _LAST_HANDS)
    return TableDetail(
        glance._replace(heard_at=lease.beat_at if lease else None),
        queries.names_of(repository, table.players),
        open_slips(repository, table_id),
        shift,
        [FoundHand(table, played, played.state()) for played in last],
    )
