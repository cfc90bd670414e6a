"""Founding a practice venue: a new database, staff whose PINs are no secret, and tables."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import NOBODY, Actor, Providers
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.setup import AddTable, TableSet, TableSetup
from dealer_console.floor.venue.payloads import Period
from dealer_console.floor.venue.records import Venue
from dealer_console.floor.venue.settings import SetUpVenue
from dealer_console.service import queries
from dealer_console.service.pins import PRACTICE_COST, hash_pin, new_recovery_code
from dealer_console.service.service import SYSTEM, Service
from dealer_console.store.database import Database
from dealer_console.store.location import Location
from dealer_console.text.language import language
from dealer_console.text.say import name_of

VENUE = Venue("Casino del Port", "Europe/Madrid", "EUR", practice=True)


class Employee(NamedTuple):
    """A member of a practice venue's staff."""

    number: int
    name: str
    role: Role

    @property
    def pin(self) -> str:
        """The staff number over again: 3333 for number 3, and 1212 for number 12."""
        return (str(self.number) * 4)[:4]


def sign_in_list(staff: Sequence[Employee]) -> str:
    """Numbers, PINs, roles and names, for a terminal."""
    return "\n".join(
        f"{one.number:>4}  PIN {one.pin}  {name_of('role', one.role):<10} {one.name}"
        for one in staff
    )


@dataclass
class Clock:
    """A clock that stands still until it is moved."""

    now: datetime

    def __call__(self) -> datetime:
        return self.now


def has_data(db: str | Path) -> bool:
    """Whether a database has any event.

    It only reads, so a database of an older format is not even upgraded.
    """
    location = Location.of(db)
    if location.path and not location.path.exists():
        return False
    with closing(Database(location, location.engine())) as database:
        if database.format() is None:
            return False
        with database.reading() as repository:
            return any(repository.heads().values())


def open_new(db: str | Path, providers: Providers = SYSTEM) -> Service:
    if has_data(db):
        raise Illegal("practice-has-data", place=str(Location.of(db)))
    return Service.open(db, create=True, providers=providers)


def found(service: Service, staff: Sequence[Employee]) -> list[str]:
    """Set the venue up in the language being spoken, and return the ids of its staff.

    The first of them is a manager.
    """
    periods = (Period(name_of("period", one.name.lower()), one.starts) for one in VENUE.periods)
    venue = VENUE.but(language=language(), periods=tuple(periods))
    manager, *others = staff
    recovery = new_recovery_code(PRACTICE_COST)[1]
    pin_hash = hash_pin(manager.pin, PRACTICE_COST)
    service.execute(SetUpVenue(venue, manager.name, pin_hash, recovery), NOBODY)
    actor = Actor(next(iter(service.query(queries.staff))))
    for one in others:
        pin_hash = hash_pin(one.pin, PRACTICE_COST)
        service.execute(AddStaff(one.name, (one.role,), pin_hash=pin_hash), actor)
    return list(service.query(queries.staff))


def add_table(service: Service, manager: str, game: str, setup: TableSetup) -> str:
    return service.execute(AddTable(game, setup), Actor(manager)).place_of(TableSet).stream
