"""What happens to a player's record."""

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.player_records import Bar, Player, PlayerCount


class PlayerAdded(Event):
    """A player gets a record, and the next number. Their details lie outside the journal."""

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
    """A player is barred; or every bar on them is lifted."""

    event_kind = "player-barred"
    player_id: str
    barred: bool
    reason: str = ""

    def apply(self, projection: Projection) -> None:
        player, recorded = projection.the(Player, self.player_id), projection.recorded
        when, why = recorded.at, self.reason
        if self.barred:
            bar = Bar(recorded.number, player.id, when, recorded.day, recorded.signers, why)
            projection.put(bar)
            projection.put(player.but(barred=True, bars=(*player.bars, bar.key)))
            return
        for key in player.bars:
            projection.change(
                Bar, key, lifted_at=when, lifted_by=recorded.signers, lifted_because=why
            )
        projection.put(player.but(barred=False, bars=()))


class PlayersMerged(Event):
    """A duplicate becomes part of another record, with its bars and exclusions."""

    event_kind = "players-merged"
    player_id: str
    duplicate_id: str

    def apply(self, projection: Projection) -> None:
        kept = projection.the(Player, self.player_id)
        duplicate = projection.the(Player, self.duplicate_id)
        barred, bars = kept.barred or duplicate.barred, kept.bars + duplicate.bars
        projection.put(
            kept.but(
                merged=(*kept.merged, *duplicate.ids),
                barred=barred,
                bars=bars,
                exclusions=kept.exclusions + duplicate.exclusions,
            )
        )
        for other in duplicate.ids:
            projection.change(Player, other, merged_into=kept.id)


class PlayerNoted(Event):
    """A change to a player's record goes on the exception list."""

    event_kind = "player-noted"
    player_id: str
    what: Phrase
    reason: str = ""

    def apply(self, projection: Projection) -> None:
        projection.incident("player", self.what, reason=self.reason)
