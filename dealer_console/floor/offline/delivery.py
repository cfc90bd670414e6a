"""Deciding again, on the server, what a console accepted without it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core.commands import Command, CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection, RecordedEvent
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.hands.events import FreezeChanged, HandEvent, HandVoided
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.recall import as_seen, recall
from dealer_console.floor.offline.records import GivenCommand, OfflineSpell
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.player_records import Payment, Player
from dealer_console.floor.people.players import AddPlayer, player_now
from dealer_console.floor.tables.dealers import TakenOver
from dealer_console.floor.tables.outages import OutageRecorded
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_events import ShiftClosed, ShiftOpened, TrayCounted

_CONFLICTS: dict[type[Event], Phrase] = {
    ShiftClosed: phrase("held-closed"),
    ShiftOpened: phrase("held-opened"),
    TrayCounted: phrase("held-counted"),
    OutageRecorded: phrase("held-outage"),
    TakenOver: phrase("held-taken-over"),
    HandVoided: phrase("held-voided"),
    FreezeChanged: phrase("held-frozen"),
    HandEvent: phrase("held-played"),
}


def conflict(meanwhile: Iterable[RecordedEvent]) -> Phrase | None:
    """The gravest reason, among others' events at a table, to hold what its console did."""
    events = [recorded.event for recorded in meanwhile]
    return next(
        (why for kind, why in _CONFLICTS.items() if any(isinstance(one, kind) for one in events)),
        None,
    )


def money_moved(context: CommandContext, table_id: str) -> tuple[Transfer, ...]:
    """The transfers at a table of the command being decided."""
    return tuple(t for one in context.recorded if one.stream == table_id for t in one.transfers)


def book_as_told(
    context: CommandContext,
    command: Command,
    given: GivenCommand,
    table: Table,
    excused: AlertRaised | None,
) -> None:
    """Decide a command under the terms of its console's `table`, or refuse if it pays otherwise.

    With `excused`, a check has refused it. Its dealer is then recalled too, and that alert raised.
    """
    if isinstance(command, AddPlayer):
        _add_player(context, command)
    elif table.id in command.streams:
        _decide_at_table(context, command, given, table, recall_dealer=excused is not None)
    else:
        command.decide(context)
    if excused:
        alert(context, command.streams[0], excused)
        _watch_as_of_today(context, table)


def _watch_as_of_today(context: CommandContext, table: Table) -> None:
    """A sale that was decided by the console's records of its player is watched by today's."""
    assumed, context.assumed = context.assumed, {}
    for recorded in list(context.recorded):
        if isinstance(recorded.event, Paid) and (player_id := recorded.event.player_id):
            player = player_now(context, player_id)
            if player != assumed.get((Player.record_kind, VENUE, player_id), player):
                cash_watch.watch_purchase(context, player, table.name)
                cash_watch.watch_cash(context, player, recorded.event.day)


def _decide_at_table(
    context: CommandContext, command: Command, given: GivenCommand, own: Table, recall_dealer: bool
) -> None:
    present = as_seen(context, own.id)
    dealer_id = given.dealer_id if recall_dealer else present.dealer_id
    recall(
        context, own.id, present.but(rules=own.rules, settings=own.settings, dealer_id=dealer_id)
    )
    command.decide(context)
    if money_moved(context, own.id) != given.told:
        raise Illegal("held-pays-otherwise")
    after = as_seen(context, own.id).but(rules=present.rules, settings=present.settings)
    unchanged = after.dealer_id == dealer_id
    recall(context, own.id, after.but(dealer_id=present.dealer_id) if unchanged else after)


def _add_player(context: CommandContext, command: AddPlayer) -> None:
    """A console on its own knows only the seated players, so the card may be someone's already."""
    holder = context.repository.card_holder(" ".join((command.card or "").split()))
    (command.but(card=None) if holder else command).decide(context)
    if holder:
        [new] = (
            one.event.player_id for one in context.recorded if isinstance(one.event, PlayerAdded)
        )
        what = phrase("alert-offline-card", number=context.the(Player, VENUE, holder).number)
        alert(context, VENUE, AlertRaised(f"offline:card:{new}", "offline", what, new))


class OfflineArrived(Event):
    """The table's events from `first_event` up to this one were made without the server.

    They bring a spell to its command number `commands`. The `last` of a spell lists it as an
    exception, with the time of its last command as `ended`.
    """

    event_kind = "offline-arrived"
    spell_id: str
    began: datetime
    ended: datetime
    commands: int
    first_event: int
    hands: tuple[int, ...]
    payments: tuple[int, ...]
    doubtful: bool
    held: Phrase | None
    last: bool

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        for number in self.hands:
            projection.change(PlayedHand, str(number), offline=True)
        for number in self.payments:
            projection.change(Payment, str(number), offline=True)
        new = OfflineSpell(self.spell_id, self.began, recorded.day)
        spell = projection.get(OfflineSpell, self.spell_id) or new
        spell = spell.but(
            commands=self.commands,
            version=recorded.number,
            hands=tuple(sorted({*spell.hands, *self.hands})),
            payments=spell.payments + len(self.payments),
            doubtful=spell.doubtful or self.doubtful,
            listed=self.last,
            held=self.held,
        )
        projection.put(spell)
        if self.last:
            what = phrase(
                "incident-offline-doubtful" if spell.doubtful else "incident-offline",
                minutes=-((spell.began - self.ended) // timedelta(minutes=1)),
                hands=len(spell.hands),
                payments=spell.payments,
            )
            if spell.held:
                what = phrase("incident-offline-held", what=what, why=spell.held)
            projection.incident("offline", what)


class MarkOffline(TableCommand):
    """Ends one transaction of a delivery. The console itself gives it."""

    arrived: OfflineArrived

    def decide(self, context: CommandContext) -> None:
        context.emit(self.table_id, self.arrived)
