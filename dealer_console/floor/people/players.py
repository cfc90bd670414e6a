"""Player records: adding, naming, barring, merging and erasing."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.alerts.cash_watch import watch_cash, watch_seats
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import ANYONE, MANAGER, SUPERVISOR, require
from dealer_console.floor.people.player_records import Player, PlayerCount, PlayerDay


class PlayerAdded(Event):
    event_kind = "player-added"
    player_id: str

    def apply(self, projection: Projection) -> None:
        number = (projection.get(PlayerCount) or PlayerCount()).players + 1
        projection.put(PlayerCount(number))
        projection.put(Player(self.player_id, number))


class PlayerDescribed(Event):
    """The details were changed or erased. What they say never enters the journal."""

    event_kind = "player-described"
    player_id: str
    erased: bool

    def apply(self, projection: Projection) -> None:
        projection.change(Player, self.player_id, erased=self.erased)


class PlayerBarred(Event):
    event_kind = "player-barred"
    player_id: str
    barred: bool

    def apply(self, projection: Projection) -> None:
        projection.change(Player, self.player_id, barred=self.barred)


class PlayersMerged(Event):
    event_kind = "players-merged"
    player_id: str
    duplicate_id: str

    def apply(self, projection: Projection) -> None:
        kept, duplicate = (
            projection.the(Player, self.player_id),
            projection.the(Player, self.duplicate_id),
        )
        barred = kept.barred or duplicate.barred
        projection.put(kept.but(merged=(*kept.merged, *duplicate.ids), barred=barred))
        for other in duplicate.ids:
            projection.change(Player, other, merged_into=kept.id)


def player_now(context: CommandContext, player_id: str) -> Player:
    """The record that stands for a player today, after any merges."""
    player = context.the(Player, VENUE, player_id)
    return context.the(Player, VENUE, player.merged_into) if player.merged_into else player


def _keep_details(context: CommandContext, typed: PlayerDetails) -> None:
    details = PlayerDetails(
        typed.player_id,
        checks.line(typed.name),
        checks.line(typed.card or "") or None,
        checks.line(typed.description),
        checks.text(typed.notes),
    )
    if not details.name and not details.description:
        raise Illegal("player-unnamed")
    if details.card and context.repository.card_holder(details.card) not in (
        None,
        details.player_id,
    ):
        raise Illegal("card-taken", card=details.card)
    context.mutable_state.append(details)


class AddPlayer(VenueCommand):
    """A named player, or a described stranger."""

    works_offline = True
    name: str = ""
    card: str | None = None
    description: str = ""
    notes: str = ""

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        player_id = context.providers.new_id()
        _keep_details(
            context, PlayerDetails(player_id, self.name, self.card, self.description, self.notes)
        )
        context.emit(VENUE, PlayerAdded(player_id))


class DescribePlayer(VenueCommand):
    details: PlayerDetails

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        player = player_now(context, self.details.player_id)
        _keep_details(context, self.details._replace(player_id=player.id))
        context.emit(VENUE, PlayerDescribed(player.id, erased=False))


class ErasePlayer(VenueCommand):
    """Erases who the player is. Their amounts stay, under a number."""

    player_id: str

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        for player_id in player_now(context, self.player_id).ids:
            context.mutable_state.append(PlayerDetails(player_id))
            context.emit(VENUE, PlayerDescribed(player_id, erased=True))


class BarPlayer(VenueCommand):
    player_id: str
    barred: bool = True

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        context.emit(VENUE, PlayerBarred(player_now(context, self.player_id).id, self.barred))
        watch_seats(context, player_now(context, self.player_id))


class MergePlayers(VenueCommand):
    """Two records are one person. The duplicate's card goes on finding them."""

    player_id: str
    duplicate_id: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        kept, duplicate = (
            player_now(context, self.player_id),
            player_now(context, self.duplicate_id),
        )
        if kept.id == duplicate.id:
            raise Illegal("merge-same")
        context.emit(VENUE, PlayersMerged(kept.id, duplicate.id))
        if kept.barred != duplicate.barred:
            watch_seats(context, player_now(context, kept.id))
        days = {
            row.day
            for player_id in duplicate.ids
            for row in context.repository.find(PlayerDay, tags=[f"player:{player_id}"])
        }
        for day in sorted(days):
            watch_cash(context, player_now(context, kept.id), day)
