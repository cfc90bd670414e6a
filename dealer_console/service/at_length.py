"""Storing a long run of the venue's commands, whole or not at all, without holding others up."""

from collections.abc import Callable
from contextlib import suppress

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.tables.records import Table
from dealer_console.service.service import Service
from dealer_console.store.reader import Reader
from dealer_console.store.rehearsal import Rehearsal

_TRIES = 8


class _MovedOn(Exception):
    pass


class _Rehearsing(Service):
    """A service that stores nothing yet.

    Its commands go through the write path into a rehearsal, and its queries read that.
    """

    def __init__(self, service: Service, rehearsal: Rehearsal) -> None:
        super().__init__(service.database, service.providers)
        self.rehearsal = rehearsal

    def give(self, work: Callable[[Service], object]) -> None:
        token = self._batch.set(self.rehearsal)
        try:
            work(self)
        finally:
            self._batch.reset(token)


def store_at_length(service: Service, work: Callable[[Service], object]) -> None:
    """Store many of the venue's commands in one transaction.

    `work` gives commands to the service that it is handed, and may be called several times.
    Every buy-in needs the venue's lock. So the commands are decided without it, and it is held
    only to write their rows. If the venue has moved on meanwhile, they are decided again.
    """
    for _ in range(_TRIES):
        with suppress(_MovedOn):
            return _try(service, work)
    raise Illegal("floor-too-busy")


def _try(service: Service, work: Callable[[Service], object]) -> None:
    with service.database.transaction(write=False) as connection:
        rehearsal = Rehearsal(connection)
        rehearsal.preload(Player)
        _Rehearsing(service, rehearsal).give(work)
        rows, seated = rehearsal.prepared(), _seated(rehearsal)
    changed = {key for player in rehearsal.changed(Player).values() for key in player.ids}
    with service.database.writing(()) as writer:
        written = rows.write(writer, str(service.database.location))
        # Barring a seated player raises an alert, so none of these may have sat down meanwhile.
        if not (written and changed.isdisjoint(_seated(writer) - seated)):
            raise _MovedOn


def _seated(repository: Reader) -> set[str]:
    return {player for table in repository.find(Table) for player in table.players.values()}
