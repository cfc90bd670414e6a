"""The practice floor that the window offers: an open table of each game, and ready staff."""

from collections import deque
from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import Actor, Providers
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.dealers import SignIn, SignOut
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.practice.crew import ROULETTE, roster
from dealer_console.practice.house import VENUE, Employee, has_data, open_new
from dealer_console.practice.simulation import found_casino, morning_of, play_days
from dealer_console.practice.simulation.back_of_house import open_cage
from dealer_console.practice.simulation.casino import chips_for
from dealer_console.service import queries
from dealer_console.service.service import SYSTEM, Service
from dealer_console.text.language import language

_GAMES = (*GAME_NAMES, ROULETTE)
PRACTICE_STAFF = roster(len(_GAMES))
"""Each with the `number` and `pin` to sign in with."""

_DAYS, _HANDS_A_DAY = 2, 20


def ready_staff(staff: Iterable[Staff]) -> list[Employee]:
    """Those of `PRACTICE_STAFF` who are still among a floor's `staff` as they were made."""
    present = {(one.number, one.name) for one in staff if one.active}
    return [one for one in PRACTICE_STAFF if (one.number, one.name) in present]


def open_practice_floor(db: str | Path, providers: Providers = SYSTEM) -> Service:
    """The practice floor in `db`, which is made if it is not there. A live venue is refused."""
    made = has_data(db)
    service = Service.open(db, providers=providers) if made else open_new(db, providers)
    try:
        if not made:
            _make(service)
        if not service.query(queries.venue).practice:
            raise Illegal("practice-has-data", place=str(service.database.location))
    except BaseException:
        service.close()
        raise
    return service


def adopt_language(service: Service) -> None:
    """Have the floor speak the language being spoken. Its history stays as it was written."""
    venue, staff = service.query(queries.venue), service.query(queries.staff).values()
    if venue.language != language():
        manager = next(one for one in staff if one.active and Role.MANAGER in one.roles)
        service.execute(ChangeSettings(venue.but(language=language())), Actor(manager.id))


def _make(service: Service) -> None:
    """Two quiet days, so that the reports have something to show, and then today's openers."""
    now = service.now()
    # The last count of a simulated day can run a little into the next.
    clock = morning_of(VENUE.gaming_day(now - timedelta(hours=1)) - timedelta(days=_DAYS))
    lots = partial(Random(1).getrandbits, 128)
    past = Service(service.database, service.providers._replace(now=clock, lot=lots))
    with past.batch():
        casino, posts = found_casino(
            past, clock, tables=len(_GAMES), seed=1, hands_a_day=_HANDS_A_DAY, games=_GAMES
        )
        deque(play_days(casino, posts, _DAYS), maxlen=0)
        clock.now = now
        open_cage(casino, len(posts))
        for post in posts:
            post.dealer = post.dealer or casino.on_break[0]
            post.key(SignIn(post.id))
            post.sign(OpenShift(post.id, chips_for(post.tray)))
            if post.game != ROULETTE:
                post.key(SignOut(post.id))
