"""Deciding a command against a console's own copy, and putting it in the outbox."""

from datetime import datetime, timedelta

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import Actor, Command, CommandContext
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.hands.play import HandCommand
from dealer_console.floor.offline.delivery import money_moved
from dealer_console.floor.offline.records import GivenCommand
from dealer_console.floor.tables.guards import last_hand
from dealer_console.service.offline.commands import drawn_from
from dealer_console.service.offline.local_file import (
    LocalFile,
    LocalState,
    forget_people,
    post_to_outbox,
)
from dealer_console.service.service import CommandResult
from dealer_console.store import codec


def execute_alone(
    file: LocalFile,
    state: LocalState,
    command: Command,
    actor: Actor,
    command_id: str,
    expected_version: int | None,
) -> CommandResult:
    """One durable transaction on the file, which leaves this `state`. Its clock gives the time."""
    table_id, clock, heard_at = state.table_id, state.clock, state.heard_at
    assert table_id and clock and heard_at
    if not (command.works_offline and {table_id, VENUE}.issuperset(command.streams)):
        raise Illegal("needs-server")
    state = state.but(spell=state.spell or file.spell_start(command_id))
    with file.writing(state) as writer:
        left: set[str] = set()

        def decide(context: CommandContext) -> None:
            context.now, context.offline = clock.at, True
            context.providers = drawn_from(command_id, clock.at)
            before = context.table(table_id)
            _require_time_left(context, command, heard_at)
            command.decide(context)
            left.update({*before.players.values()} - {*context.table(table_id).players.values()})
            given = GivenCommand(
                id=command_id,
                kind=type(command).__name__,
                body=codec.dump(command),
                streams=command.streams,
                actor=actor,
                at=clock.at,
                doubtful=clock.doubtful,
                dealer_id=before.dealer_id,
                told=money_moved(context, table_id),
            )
            post_to_outbox(writer, given)

        result = file.service.execute(command, actor, command_id, expected_version, decide=decide)
        forget_people(writer, pins_but=state.signed, players=left)
    return result


def _require_time_left(context: CommandContext, command: Command, heard_at: datetime) -> None:
    """The hand in play is always finished."""
    hours = context.venue.thresholds.offline_hours
    if context.now - heard_at < timedelta(hours=hours):
        return
    on_a_hand = isinstance(command, HandCommand)
    hand = last_hand(context, context.table(command.streams[0])) if on_a_hand else None
    if not (hand and hand.in_play):
        raise Illegal("alone-too-long", hours=hours)
