"""The practice floor that the window offers: a table of each game, and ready staff."""

from pathlib import Path

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Illegal
from dealer_console.practice.crew import roster, table_plan
from dealer_console.practice.house import VENUE, add_table, found, has_data, open_new
from dealer_console.service import queries
from dealer_console.service.service import SYSTEM, Service

PRACTICE_STAFF = roster(len(GAME_NAMES))
"""Each with the `number` and `pin` to sign in with."""


def open_practice_floor(db: str | Path) -> Service:
    """The practice floor in `db`, which is made if it is not there. A live venue is refused."""
    made = has_data(db)
    service = Service.open(db) if made else open_new(db, SYSTEM)
    try:
        if not made:
            _make(service)
        if not service.query(queries.venue).practice:
            raise Illegal("practice-has-data", place=str(service.database.location))
    except BaseException:
        service.close()
        raise
    return service


def _make(service: Service) -> None:
    with service.batch():
        manager = found(service, VENUE, PRACTICE_STAFF)[0]
        for game, setup in table_plan(len(GAME_NAMES)):
            add_table(service, manager, game, setup)
