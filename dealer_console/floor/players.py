"""Player records: adding, naming, barring, merging and erasing."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor import checks
from dealer_console.floor.authority import ANYONE, MANAGER, SUPERVISOR, require
from dealer_console.floor.books import VENUE
from dealer_console.floor.cash_watch import watch_cash, watch_seats
from dealer_console.floor.desk import Desk, VenueCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.outside import Details
from dealer_console.floor.records.player import Player, PlayerCount, PlayerDay


class PlayerAdded(Event):
    event_kind = "player-added"
    player_id: str

    def apply(self, page: Page) -> None:
        number = (page.get(PlayerCount) or PlayerCount()).players + 1
        page.put(PlayerCount(number))
        page.put(Player(self.player_id, number))


class PlayerDescribed(Event):
    """The details were changed or erased. What they say never enters the journal."""

    event_kind = "player-described"
    player_id: str
    erased: bool

    def apply(self, page: Page) -> None:
        page.change(Player, self.player_id, erased=self.erased)


class PlayerBarred(Event):
    event_kind = "player-barred"
    player_id: str
    barred: bool

    def apply(self, page: Page) -> None:
        page.change(Player, self.player_id, barred=self.barred)


class PlayersMerged(Event):
    event_kind = "players-merged"
    player_id: str
    duplicate_id: str

    def apply(self, page: Page) -> None:
        kept, duplicate = page.the(Player, self.player_id), page.the(Player, self.duplicate_id)
        barred = kept.barred or duplicate.barred
        page.put(kept.but(merged=(*kept.merged, *duplicate.ids), barred=barred))
        for other in duplicate.ids:
            page.change(Player, other, merged_into=kept.id)


def player_now(desk: Desk, player_id: str) -> Player:
    """The record that stands for a player today, after any merges."""
    player = desk.the(Player, VENUE, player_id)
    return desk.the(Player, VENUE, player.merged_into) if player.merged_into else player


def _keep_details(desk: Desk, typed: Details) -> None:
    details = Details(
        typed.player_id,
        checks.line(typed.name),
        checks.line(typed.card or "") or None,
        checks.line(typed.description),
        checks.text(typed.notes),
    )
    if not details.name and not details.description:
        raise Illegal("player-unnamed")
    if details.card and desk.books.card_holder(details.card) not in (None, details.player_id):
        raise Illegal("card-taken", card=details.card)
    desk.outside.append(details)


class AddPlayer(VenueCommand):
    """A named player, or a described stranger."""

    name: str = ""
    card: str | None = None
    description: str = ""
    notes: str = ""

    def decide(self, desk: Desk) -> None:
        require(desk, ANYONE)
        player_id = desk.sources.new_id()
        _keep_details(desk, Details(player_id, self.name, self.card, self.description, self.notes))
        desk.emit(VENUE, PlayerAdded(player_id))


class DescribePlayer(VenueCommand):
    details: Details

    def decide(self, desk: Desk) -> None:
        require(desk, ANYONE)
        player = player_now(desk, self.details.player_id)
        _keep_details(desk, self.details._replace(player_id=player.id))
        desk.emit(VENUE, PlayerDescribed(player.id, erased=False))


class ErasePlayer(VenueCommand):
    """Erases who the player is. Their amounts stay, under a number."""

    player_id: str

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        for player_id in player_now(desk, self.player_id).ids:
            desk.outside.append(Details(player_id))
            desk.emit(VENUE, PlayerDescribed(player_id, erased=True))


class BarPlayer(VenueCommand):
    player_id: str
    barred: bool = True

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        desk.emit(VENUE, PlayerBarred(player_now(desk, self.player_id).id, self.barred))
        watch_seats(desk, player_now(desk, self.player_id))


class MergePlayers(VenueCommand):
    """Two records are one person. The duplicate's card goes on finding them."""

    player_id: str
    duplicate_id: str

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        kept, duplicate = player_now(desk, self.player_id), player_now(desk, self.duplicate_id)
        if kept.id == duplicate.id:
            raise Illegal("merge-same")
        desk.emit(VENUE, PlayersMerged(kept.id, duplicate.id))
        if kept.barred != duplicate.barred:
            watch_seats(desk, player_now(desk, kept.id))
        days = {
            row.day
            for player_id in duplicate.ids
            for row in desk.books.find(PlayerDay, tags=[f"player:{player_id}"])
        }
        for day in sorted(days):
            watch_cash(desk, player_now(desk, kept.id), day)
