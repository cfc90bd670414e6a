"""Player records: adding, naming, barring, merging and erasing."""

from typing import Any, Self

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.cash_watch import watch_cash, watch_seats
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import (
    ANYONE,
    MANAGER,
    SUPERVISOR,
    meet,
    require,
    require_countersignature,
    signers,
)
from dealer_console.floor.people.lookalikes import barred_names
from dealer_console.floor.people.player_details import (
    carry_identity,
    details_of,
    keep_details,
    lasting_marks,
)
from dealer_console.floor.people.player_events import (
    PlayerAdded,
    PlayerBarred,
    PlayerDescribed,
    PlayerNoted,
    PlayersMerged,
)
from dealer_console.floor.people.player_records import Player, days_of_player
from dealer_console.floor.people.retention import require_erasable


def player_now(context: CommandContext, player_id: str) -> Player:
    """The record that stands for a player today, after any merges."""
    player = context.the(Player, VENUE, player_id)
    return context.the(Player, VENUE, player.merged_into) if player.merged_into else player


def note_player(context: CommandContext, player: Player, code: str, reason: str = "") -> None:
    """Put a change to a player's record on the exception list."""
    context.emit(VENUE, PlayerNoted(player.id, phrase(code, number=player.number), reason))


def _check_lookalikes(
    context: CommandContext,
    player: Player,
    details: PlayerDetails,
    told_from: tuple[str, ...] | None,
) -> None:
    """Refuse a name like a barred player's until someone has looked, and then alert to it.

    Only a supervisor may tell someone from a self-excluded player.
    """
    alike, today = told_from, context.today
    if alike is None:
        alike = barred_names(context.repository, today).like(details.name, details.document)
    for barred in dict.fromkeys(player_now(context, one) for one in alike):
        if barred.id == player.id:
            continue
        if told_from is None and not context.offline:
            raise Illegal("player-like-barred", number=barred.number)
        if barred.bound(today) and not context.offline and not meet(signers(context), SUPERVISOR):
            require_countersignature(context, phrase("approve-namesake"))
        what = phrase("alert-like-barred", number=barred.number)
        key = f"like-barred:{player.id}:{barred.id}"
        alert(context, VENUE, AlertRaised(key, "barred", what, player.id))


class AddPlayer(VenueCommand):
    """A named player, or a described stranger.

    `told_from` has the barred players of a like name whom this one was found not to be. With
    None, nobody has looked. With `checked`, the actor has checked the document.
    """

    works_offline = True
    name: str = ""
    card: str | None = None
    description: str = ""
    notes: str = ""
    told_from: tuple[str, ...] | None = None
    born: str = ""
    address: str = ""
    document: str = ""
    expires: str = ""
    checked_by: str = ""
    checked: bool = False

    @classmethod
    def of(cls, details: PlayerDetails, **more: Any) -> Self:
        own = {name: value for name, value in details._asdict().items() if hasattr(cls, name)}
        return cls(**own | more)

    def details(self, player_id: str = "") -> PlayerDetails:
        own = {name: value for name, value in vars(self).items() if name in PlayerDetails._fields}
        return PlayerDetails(player_id, **own)

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        player_id = context.providers.new_id()
        blank, typed = PlayerDetails(player_id), self.details(player_id)
        details = keep_details(context, blank, typed, "", checked=self.checked)
        context.emit(VENUE, PlayerAdded(player_id))
        _check_lookalikes(context, player_now(context, player_id), details, self.told_from)


class DescribePlayer(VenueCommand):
    """Changes a player's details. `told_from` and `checked` are as in `AddPlayer`.

    A supervisor must sign for another date of birth, and for a barred player's name or card.
    """

    details: PlayerDetails
    told_from: tuple[str, ...] | None = None
    checked: bool = False

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        player = player_now(context, self.details.player_id)
        old, typed = details_of(context, player.id), self.details._replace(player_id=player.id)
        marks = lasting_marks(context, player, old)
        new = keep_details(context, old, typed, marks, checked=self.checked)
        renamed = old.name != new.name if old.name else not new.name and _redescribed(old, new)
        changes = {
            "renamed": renamed,
            "recarded": old.card not in (None, new.card),
            "birth-changed": old.born not in ("", new.born),
        }
        barred = player.barred or player.bound(context.today)
        if changes["birth-changed"] or (barred and any(changes.values())):
            require(context, SUPERVISOR)
        if any(was and not now for was, now in zip(_logged(old), _logged(new), strict=True)):
            require_erasable(context, player)
        context.emit(VENUE, PlayerDescribed(player.id, erased=False))
        for change in (change for change, made in changes.items() if made):
            note_player(context, player, f"incident-player-{change}")
        if (new.name, new.document) != (old.name, old.document):
            _check_lookalikes(context, player, new, self.told_from)


def _logged(details: PlayerDetails) -> tuple[str, ...]:
    """What the cash log must be able to show."""
    return details.name, details.born, details.address, details.document


def _redescribed(old: PlayerDetails, new: PlayerDetails) -> bool:
    return old.description not in ("", new.description)


class ErasePlayer(VenueCommand):
    """Erases who the player is, unless the cash log still needs it. Their amounts stay."""

    player_id: str

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        player = player_now(context, self.player_id)
        require_erasable(context, player)
        for player_id in player.ids:
            marks = lasting_marks(context, player, details_of(context, player_id))
            context.mutable_state.append(PlayerDetails(player_id, marks=marks))
            context.emit(VENUE, PlayerDescribed(player_id, erased=True))
        note_player(context, player, "incident-player-erased")


class BarPlayer(VenueCommand):
    """Bars a player; or lifts the bar, which needs a reason."""

    player_id: str
    barred: bool = True
    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        player = player_now(context, self.player_id)
        if player.barred == self.barred:
            raise Illegal("stale")
        reason = checks.text(self.reason) if self.barred else checks.reason(self.reason)
        context.emit(VENUE, PlayerBarred(player.id, self.barred, reason))
        if not self.barred:
            note_player(context, player, "incident-bar-lifted", reason)
        watch_seats(context, player_now(context, player.id))


class MergePlayers(VenueCommand):
    """Two records are one person. The duplicate's card goes on finding them."""

    player_id: str
    duplicate_id: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        kept = player_now(context, self.player_id)
        duplicate = player_now(context, self.duplicate_id)
        if kept.id == duplicate.id:
            raise Illegal("merge-same")
        carry_identity(context, details_of(context, kept.id), details_of(context, duplicate.id))
        context.emit(VENUE, PlayersMerged(kept.id, duplicate.id))
        what = phrase("incident-players-merged", duplicate=duplicate.number, number=kept.number)
        context.emit(VENUE, PlayerNoted(kept.id, what))
        today = context.today
        if kept.kept_out(today) != duplicate.kept_out(today):
            watch_seats(context, player_now(context, kept.id))
        for day in sorted(days_of_player(context.repository, duplicate)):
            watch_cash(context, player_now(context, kept.id), day)
