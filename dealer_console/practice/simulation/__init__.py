"""A seeded casino that plays through the real service. The same seed writes the same journal."""

import heapq
import uuid
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from random import Random
from time import monotonic

from dealer_console.engine.counted import is_counted
from dealer_console.floor.core.commands import Providers
from dealer_console.practice.crew import USUAL_GAMES, roster, table_plan
from dealer_console.practice.house import VENUE, Clock, add_table, found, open_new
from dealer_console.practice.simulation import back_of_house
from dealer_console.practice.simulation.audit import audit_yesterday
from dealer_console.practice.simulation.casino import Casino, Doing
from dealer_console.practice.simulation.counted_day import counted_day
from dealer_console.practice.simulation.mishaps import Mishaps
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.table_day import table_day
from dealer_console.service.progress import Progress, quietly
from dealer_console.service.service import Service
from dealer_console.store.database import Database

FIRST_DAY = date(2026, 3, 26)
"""Its week holds the end of a month, and a night on which the clocks go forward."""
HANDS_A_DAY = 400

_COMMIT_SECONDS = 0.7
_NOTABLE_EVERY = 4
"""Days between those with notable visitors, a tired dealer and a late count."""


def _seeded_service(database: Database, clock: Clock, seed: int) -> Service:
    """A service whose ids and lots follow from the seed."""
    rng = Random(f"ids {seed}")
    providers = Providers(
        now=clock,
        new_id=lambda: str(uuid.UUID(int=rng.getrandbits(128), version=4)),
        lot=lambda: rng.getrandbits(128),
    )
    return Service(database, providers)


def morning_of(day: date) -> Clock:
    return Clock(datetime.combine(day, time(9), UTC))


def found_casino(
    service: Service,
    clock: Clock,
    *,
    tables: int,
    seed: int,
    hands_a_day: int,
    games: Sequence[str],
) -> tuple[Casino, list[SimulatedTable]]:
    """Set a practice casino up in an empty database. `clock` is the service's."""
    with service.batch():
        staff = found(service, roster(tables))
        casino = Casino(service, clock, Random(f"play {seed}"), staff, hands_a_day)
        ids = [add_table(service, casino.manager, *table) for table in table_plan(tables, games)]
        return casino, [SimulatedTable(casino, table_id) for table_id in ids]


def play_days(
    casino: Casino, simulated_tables: Sequence[SimulatedTable], days: int
) -> Iterator[None]:
    """Play from the clock's day on, pausing wherever a transaction may end."""
    first_day, mishaps = VENUE.gaming_day(casino.clock.now), Mishaps(casino.rng)
    for number in range(days):
        day, notable = first_day + timedelta(days=number), number % _NOTABLE_EVERY == 0
        casino.tables_open = len(simulated_tables)
        casino.tired_dealer = casino.on_break[0] if notable else None
        doings = [
            back_of_house.cage_day(casino, day, simulated_tables),
            back_of_house.answer_alerts(casino, day),
            *(
                counted_day(one, day) if is_counted(one.game) else table_day(one, day, mishaps)
                for one in simulated_tables
            ),
            *([back_of_house.notable_visitors(casino, day)] if notable else []),
            *([audit_yesterday(casino, day, recount=number == 1)] if number else []),
        ]
        yield from _together(casino.clock, doings)
        counting = back_of_house.count_room(casino, day, simulated_tables, late=notable)
        yield from _together(casino.clock, [counting])
        casino.at_home += casino.gone_for_today
        casino.gone_for_today.clear()


def _together(clock: Clock, doings: Sequence[Doing]) -> Iterator[None]:
    """Let several things go on side by side, in order of the clock, until all have ended."""
    waiting = [(clock.now, index) for index in range(len(doings))]
    while waiting:
        clock.now, index = heapq.heappop(waiting)
        if (seconds := next(doings[index], None)) is not None:
            heapq.heappush(waiting, (clock.now + timedelta(seconds=seconds), index))
        yield


def simulate(
    db: str | Path,
    *,
    tables: int,
    days: int,
    seed: int,
    hands_a_day: int = HANDS_A_DAY,
    games: Sequence[str] = USUAL_GAMES,
    progress: Progress = quietly,
) -> int:
    """Fill a new database, and return the hands played. `progress` follows each commit."""
    with open_new(db) as opened:
        clock = morning_of(FIRST_DAY)
        service = _seeded_service(opened.database, clock, seed)
        casino, simulated_tables = found_casino(
            service, clock, tables=tables, seed=seed, hands_a_day=hands_a_day, games=games
        )
        playing, planned = play_days(casino, simulated_tables, days), tables * days * hands_a_day
        while _play_and_commit(service, playing):
            progress(min(casino.hands, planned), planned)
        return casino.hands


def _play_and_commit(service: Service, playing: Iterator[None]) -> bool:
    """One transaction's worth. False once there is no more."""
    due = monotonic() + _COMMIT_SECONDS
    with service.batch():
        return any(monotonic() > due for _ in playing)
