"""Bringing an outbox to the server, through the ordinary write path."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.floor.alerts.raising import AlertRaised
from dealer_console.floor.core.commands import Actor, Command, CommandContext
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.records import VENUE, Record
from dealer_console.floor.hands.events import HandEvent
from dealer_console.floor.offline.delivery import (
    MarkOffline,
    OfflineArrived,
    book_as_told,
    conflict,
)
from dealer_console.floor.offline.records import GivenCommand, OfflineSpell
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.records import Table
from dealer_console.logs import record_crash
from dealer_console.service import queries
from dealer_console.service.offline.commands import command_of, drawn_from
from dealer_console.service.offline.holding import hold
from dealer_console.service.offline.local_file import LocalFile, SpellStart
from dealer_console.service.service import Service
from dealer_console.store.reader import Reader

AT_ONCE = 100
"""Commands in one transaction. It holds the venue's lock, which every buy-in needs."""


class Courier:
    """Delivers one spell. It may be stopped at any moment, and another begin again.

    The server counts the spell's commands in the transaction that books them, so none is booked
    twice, and the file is not changed until all have arrived.
    """

    def __init__(self, server: Service, file: LocalFile, spell: SpellStart, console: str) -> None:
        self._server, self._file, self._spell = server, file, spell
        self._actor = Actor(None, None, console)
        with file.reading() as copy:
            self._table = queries.the(copy, Table, file.state.table_id or "")
            known: list[Record] = [queries.venue(copy), *copy.find(Staff), *copy.find(Player)]
        self._known = {(record.record_kind, VENUE, record.key): record for record in known}
        self._streams = (self._table.id, VENUE)

    def send_ahead(self) -> None:
        """Book what can be booked. The dealer may go on meanwhile."""
        while self._send(finish=False)[0] == AT_ONCE:
            pass

    def finish(self) -> Phrase | None:
        """Book the rest, or hold it and say why. The dealer must wait meanwhile."""
        while True:
            sent, why = self._send(finish=True)
            if sent < AT_ONCE:
                return why

    def _send(self, *, finish: bool) -> tuple[int, Phrase | None]:
        """One transaction: how many commands it booked, and why it held the rest."""
        with self._server.batch(self._streams), self._server.reading() as journal:
            table_id, booked = self._table.id, list[RecordedEvent]()
            arrived = journal.get(OfflineSpell, table_id, self._spell.id)
            done, first_event = arrived.commands if arrived else 0, journal.head(table_id) + 1
            commands = self._file.outbox(done, AT_ONCE)
            sent, why = self._check(journal, arrived, commands)
            while why is None and sent < len(commands):
                try:
                    booked += self._book(commands[sent])
                    sent += 1
                except (Illegal, Unreadable) as refusal:
                    why = phrase("held-refused", why=refusal.phrase)
                except (LookupError, AssertionError) as error:
                    # A fault of the program must not keep the whole outbox from the server.
                    record_crash(error)
                    why = phrase("held-refused", why=phrase("held-unreadable"))
            last, covered = finish and sent < AT_ONCE, commands[:sent]
            held = self._hold(self._file.outbox(done + sent), why) if last and why else []
            if covered or held or (last and not (arrived and arrived.listed)):
                self._mark(done, [*covered, *held], first_event, booked, why, last=last)
        return sent, why if held else None

    def _check(
        self, journal: Reader, arrived: OfflineSpell | None, commands: Sequence[GivenCommand]
    ) -> tuple[int, Phrase | None]:
        """How many of these are in the journal already, and why the others must be held.

        The first of a spell may be there: the link broke before its answer came.
        """
        table_id, start = self._table.id, self._spell
        if arrived is None and journal.event_hash(table_id, start.event) != start.hash:
            return 0, phrase("held-history")
        since = list(journal.events(table_id, (arrived.version if arrived else start.event) + 1))
        others = [one for one in since if not commands or one.command_id != commands[0].id]
        why = (arrived and arrived.held) or conflict(others)
        if why is None and journal.lease_holder(table_id) != self._actor.console:
            why = phrase("held-taken-over")
        return int(len(others) < len(since)), why

    def _book(self, given: GivenCommand) -> tuple[RecordedEvent, ...]:
        """What today's staff, players and settings refuse is decided by the console's own."""
        command = command_of(given)
        try:
            return self._execute(command, given, None)
        except Illegal as refusal:
            what = phrase("alert-offline-refused", table=self._table.name, why=refusal.phrase)
            key = f"offline:{self._spell.id}:{refusal.code}:{given.actor.staff_id}"
            return self._execute(command, given, AlertRaised(key, "offline", what))

    def _execute(
        self, command: Command, given: GivenCommand, excused: AlertRaised | None
    ) -> tuple[RecordedEvent, ...]:
        def decide(context: CommandContext) -> None:
            context.now, context.offline = self._time_of(given), True
            context.providers = drawn_from(given.id, context.now)
            context.assumed = self._known if excused else {}
            book_as_told(context, command, given, self._table, excused)

        return self._server.execute(command, given.actor, given.id, decide=decide).recorded

    def _time_of(self, given: GivenCommand) -> datetime:
        """A doubtful clock may have run ahead, and nothing is booked in the future."""
        return min(given.at, self._server.now())

    def _hold(self, commands: list[GivenCommand], why: Phrase) -> list[GivenCommand]:
        """New players and wrong PINs touch no table, and a player's name may not be journaled."""
        for given in commands:
            if self._table.id not in given.streams:
                with suppress(Illegal):
                    self._book(given)
        at_table = [given for given in commands if self._table.id in given.streams]
        with self._file.reading() as copy:
            hold(self._server, copy, self._table, self._spell, at_table, why, self._actor)
        return commands

    def _mark(
        self,
        done: int,
        commands: list[GivenCommand],
        first_event: int,
        booked: list[RecordedEvent],
        held: Phrase | None,
        *,
        last: bool,
    ) -> None:
        own = [one for one in booked if one.stream == self._table.id]
        [first], [latest] = (self._file.outbox(n, 1) for n in (0, done + len(commands) - 1))
        arrived = OfflineArrived(
            spell_id=self._spell.id,
            began=self._time_of(first),
            ended=self._time_of(latest),
            commands=done + len(commands),
            first_event=first_event,
            hands=tuple(
                sorted({one.event.hand for one in own if isinstance(one.event, HandEvent)})
            ),
            payments=tuple(one.number for one in own if isinstance(one.event, Paid)),
            doubtful=any(given.doubtful for given in commands),
            held=held,
            last=last,
        )
        self._server.execute(MarkOffline(self._table.id, arrived), self._actor)
