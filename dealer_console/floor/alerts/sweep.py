"""The alerts that come from the passing of time or a drift, and not from any one command."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.commands import Command, CommandContext
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.venue.records import Venue

Due = Iterator[tuple[str, AlertRaised]]


class RaiseAlert(Command):
    """Raises an alert that `due_alerts` found. The console itself gives it."""

    stream: str
    raised: AlertRaised

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.stream,)

    def decide(self, context: CommandContext) -> None:
        alert(context, self.stream, self.raised)


def due_alerts(repository: Repository, now: datetime) -> list[RaiseAlert]:
    """The alerts that are due and have not been raised."""
    venue = repository.get(Venue, VENUE)
    if venue is None:
        return []
    watches = (_uncounted, _float_levels, _late_slips, _take_backs)
    return [
        RaiseAlert(stream, raised)
        for watch in watches
        for stream, raised in watch(repository, venue, now)
        if repository.get(Alert, stream, raised.id) is None
    ]


def _uncounted(repository: Repository, venue: Venue, now: datetime) -> Due:
    for shift in repository.find(Shift, live=True):
        if shift.day < venue.gaming_day(now):
            code = "alert-boxes-uncounted" if shift.closed_at else "alert-tray-uncounted"
            what = phrase(code, table=shift.table_name, day=shift.day.isoformat())
            key = f"uncounted:{shift.id}"
            yield shift.table_id, AlertRaised(key, "uncounted", what, about=shift.dealers)


def _float_levels(repository: Repository, venue: Venue, now: datetime) -> Due:
    """Once for each slip. The alert names no amount, which would spoil a blind count."""
    limits = venue.thresholds
    for table in repository.find(Table):
        shift = repository.get(Shift, table.id, table.shift_id or "")
        if shift is None or table.counting or not (table.float_level and table.float_known):
            continue
        if table.balance * 100 < table.float_level * limits.float_low_percent:
            what = phrase("alert-float-low", table=table.name, percent=limits.float_low_percent)
        elif table.balance * 100 > table.float_level * limits.float_high_percent:
            what = phrase("alert-float-high", table=table.name, percent=limits.float_high_percent)
        else:
            continue
        key = f"{what.code}:{shift.id}:{shift.fills}:{shift.credits}"
        yield table.id, AlertRaised(key, "float-level", what)


def _late_slips(repository: Repository, venue: Venue, now: datetime) -> Due:
    minutes = venue.thresholds.transit_minutes
    for slip in repository.find(Slip, live=True):
        sent = slip.signature("unconfirmed") or slip.signature("sent")
        if sent and now - sent.at > timedelta(minutes=minutes):
            what = phrase(
                "alert-slip-late", serial=slip.serial, table=slip.table_name, minutes=minutes
            )
            yield CAGE, AlertRaised(f"slip-late:{slip.serial}", "slip-late", what)


def _take_backs(repository: Repository, venue: Venue, now: datetime) -> Due:
    limits, today = venue.thresholds, venue.gaming_day(now)
    hands: Counter[str] = Counter()
    backs: Counter[str] = Counter()
    for shift in repository.find(Shift, days=(today, today)):
        for stint in shift.stints:
            hands[stint.dealer_id] += stint.hands
            backs[stint.dealer_id] += stint.take_backs
    for dealer_id, own in backs.items():
        other_hands, other_backs = hands.total() - hands[dealer_id], backs.total() - own
        far_above = own * other_hands > limits.take_backs_times * other_backs * hands[dealer_id]
        dealer = repository.get(Staff, VENUE, dealer_id)
        if dealer and own >= limits.take_backs_least and far_above:
            what = phrase("alert-take-backs", name=dealer.name, backs=own, hands=hands[dealer_id])
            key = f"take-backs:{today}:{dealer_id}"
            yield VENUE, AlertRaised(key, "take-backs", what, about=(dealer_id,))
