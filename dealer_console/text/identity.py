"""A player's identity and standing, in words."""

from datetime import date

from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.identity import expired, under_age
from dealer_console.floor.people.player_records import Exclusion, Player
from dealer_console.text import local
from dealer_console.text.say import tr


def day_text(iso: str) -> str:
    return local.day(date.fromisoformat(iso)) if iso else local.UNKNOWN


def check_text(details: PlayerDetails, checker: str, today: date) -> str:
    """Whether a player's identity is checked, in words. `checker` is the name of whoever did it."""
    if not details.checked_by:
        return tr("Identity not checked")
    if expired(details, today):
        return tr("Document expired on {day:day}", day=details.expires)
    if details.checked_on:
        return tr("Identity checked by {name} on {day:day}", name=checker, day=details.checked_on)
    return tr("Identity checked by {name}", name=checker)


def exclusion_text(exclusion: Exclusion) -> str:
    if exclusion.ends is None:
        return tr("Self-excluded from {first:day}, with no end.", first=exclusion.starts)
    return tr(
        "Self-excluded from {first:day} to {last:day}.", first=exclusion.starts, last=exclusion.ends
    )


def standing(player: Player, details: PlayerDetails, today: date, least_age: int) -> str:
    """In a word or two, why the player may not buy chips; or nothing, if they may."""
    if player.excluded(today):
        return tr("Self-excluded")
    if under_age(details, today, least_age):
        return tr("Under age")
    return tr("Barred") if player.barred else ""


def warnings(player: Player, details: PlayerDetails, today: date, least_age: int) -> list[str]:
    """Sentences on why a player may not buy chips, with any self-exclusion still to come."""
    said = [exclusion_text(one) for one in player.exclusions if not one.over(today)]
    if under_age(details, today, least_age):
        said.append(tr("This player is under {age}, and cannot play.", age=least_age))
    return said + [tr("This player is barred.")] * player.barred
