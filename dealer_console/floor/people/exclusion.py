"""Self-exclusion: a bar that a player asks for, and that nobody can override."""

from datetime import date

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.cash_watch import watch_seats
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import MANAGER, meet, require, signers
from dealer_console.floor.people.identity import CHECKER
from dealer_console.floor.people.player_records import Bar, Exclusion, Player
from dealer_console.floor.people.players import note_player, player_now


class PlayerExcluded(Event):
    """A player excludes themselves for some gaming days, or with no `ends` for good."""

    event_kind = "player-excluded"
    player_id: str
    starts: date
    ends: date | None
    reason: str

    def apply(self, projection: Projection) -> None:
        player, recorded = projection.the(Player, self.player_id), projection.recorded
        exclusion = Exclusion(str(recorded.number), self.starts, self.ends)
        imposed = (recorded.at, recorded.day, recorded.signers, self.reason)
        projection.put(Bar(recorded.number, player.id, *imposed, exclusion))
        projection.put(player.but(exclusions=(*player.exclusions, exclusion)))


class ExclusionUndone(Event):
    """A self-exclusion was entered by mistake."""

    event_kind = "exclusion-undone"
    player_id: str
    bar: str
    reason: str

    def apply(self, projection: Projection) -> None:
        player, recorded = projection.the(Player, self.player_id), projection.recorded
        lifted = {"lifted_at": recorded.at, "lifted_by": recorded.signers}
        projection.change(Bar, self.bar, **lifted, lifted_because=self.reason)
        left = tuple(one for one in player.exclusions if one.bar != self.bar)
        projection.put(player.but(exclusions=left))


def require_days(starts: date, ends: date | None) -> None:
    if ends is not None and ends < starts:
        raise Illegal("report-days-backwards", first=str(starts), last=str(ends))


class ExcludePlayer(VenueCommand):
    """Records a self-exclusion. A second one can lengthen the first, and never shortens it."""

    player_id: str
    starts: date
    ends: date | None
    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, CHECKER)
        require_days(self.starts, self.ends)
        player, reason = player_now(context, self.player_id), checks.reason(self.reason)
        context.emit(VENUE, PlayerExcluded(player.id, self.starts, self.ends, reason))
        if not player.kept_out(context.today):
            watch_seats(context, player_now(context, player.id))


class UndoExclusion(VenueCommand):
    """Strikes out a mistaken self-exclusion. It takes two managers, even in a small venue."""

    player_id: str
    bar: str
    reason: str

    def decide(self, context: CommandContext) -> None:
        if not meet(signers(context), MANAGER, MANAGER):
            raise Illegal("not-allowed", needed=phrase("need-two-managers"))
        player, reason = player_now(context, self.player_id), checks.reason(self.reason)
        if all(one.bar != self.bar for one in player.exclusions):
            raise Illegal("stale")
        context.emit(VENUE, ExclusionUndone(player.id, self.bar, reason))
        note_player(context, player, "incident-exclusion-undone", reason)
