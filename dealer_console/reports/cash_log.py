"""A gaming day's cash log: the players whose cash reached the logging amount."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dealer_console.engine.money import plain
from dealer_console.floor.alerts.cash_watch import cash_log_levels
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.people.player_records import Payment
from dealer_console.reports.cells import grouped, money
from dealer_console.reports.document import (
    Cell,
    Link,
)
from dealer_console.reports.source import Json, Source
from dealer_console.service.queries import Person


class Cash(NamedTuple):
    """Cash payments that stand: one player's in a day, or everybody's."""

    payments: Sequence[Payment]

    def total(self, way: str) -> int:
        return sum(payment.amount for payment in self.payments if payment.way == way)

    @property
    def most(self) -> int:
        """Cash in and cash out are never netted."""
        return max(self.total("in"), self.total("out"))

    def json(self) -> Json:
        return {"cash_in": plain(self.total("in")), "cash_out": plain(self.total("out"))}

    def cells(self, link: Link | None = None) -> list[Cell]:
        return [money(self.total("in"), link), money(self.total("out"), link)]


class Logged(NamedTuple):
    """A player on the log, with their cash of the day."""

    person: Person
    cash: Cash
    reportable: bool


def cash_log(
    source: Source, known: Mapping[str, Person], cash: Cash, alerts: Sequence[Alert]
) -> list[Logged]:
    """Those whose cash in one day reached the logging amount."""
    named = (payment for payment in cash.payments if payment.player_id)
    log = []
    for own in grouped(named, lambda p: known[p.player_id or ""].player.id).values():
        person = known[own[0].player_id or ""]
        alerted = (one for one in alerts if one.player_id in person.player.ids)
        if levels := cash_log_levels(source.venue.thresholds, Cash(own).most, alerted):
            log.append(Logged(person, Cash(own), "cash-reportable" in levels))
    return log
