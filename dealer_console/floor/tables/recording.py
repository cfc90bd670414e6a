"""Changing how much of a table's play is recorded."""

from dealer_console.engine.counted import is_counted
from dealer_console.engine.game import Saved
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.rules import RECORDING
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.tables.estimates import end_ratings
from dealer_console.floor.tables.records import LEVELS, Recording, Table
from dealer_console.floor.tables.tallies import current_shift


def levels_of(game: str) -> tuple[Recording, ...]:
    """The levels at which a game can be recorded, the fullest first."""
    if is_counted(game):
        return ("counts",)
    has_cards = RECORDING in game_named(game).rules
    return tuple(level for level in reversed(LEVELS) if has_cards or level != "cards")


class RecordingChanged(Event):
    """From the count just made, a table records at another level.

    Stacks and banks cannot be followed without the bets, so `seating` is that of an empty table.
    """

    event_kind = "recording-changed"
    recording: Recording
    seating: Saved

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        projection.put(table.but(recording=self.recording, saved_seating=self.seating))
        shift = current_shift(projection)
        *earlier, last = shift.counts
        projection.put(shift.but(counts=(*earlier, last.but(recording=self.recording))))
        if LEVELS.index(self.recording) < LEVELS.index(table.recording):
            was, now = (phrase(f"recording-{one}") for one in (table.recording, self.recording))
            projection.incident("settings", phrase("incident-stepped-down", was=was, now=now))


def record_at(context: CommandContext, table_id: str, level: Recording | None) -> None:
    """Change the level, if asked. Only a count, which a supervisor has signed, may call this."""
    table = context.table(table_id)
    if level is None or level == table.recording:
        return
    if level not in levels_of(table.game):
        raise Illegal("recording-impossible", table=table.name)
    if level == "bets":
        end_ratings(context, table.id)
    context.emit(table.id, RecordingChanged(level, game_named(table.game).seating(None).save()))
