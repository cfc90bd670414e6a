"""Keeping a player's personal details, which lie outside the journal."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people import identity
from dealer_console.floor.people.player_records import Player


def keep_details(
    context: CommandContext, old: PlayerDetails, typed: PlayerDetails, marks: str, *, checked: bool
) -> PlayerDetails:
    details = typed._replace(
        name=checks.line(typed.name),
        card=checks.line(typed.card or "") or None,
        description=checks.line(typed.description),
        notes=checks.text(typed.notes),
        born=identity.birth_day(typed.born, context.today),
        address=identity.address(typed.address),
        document=checks.line(typed.document),
        expires=identity.iso_day(typed.expires),
        marks=marks,
    )
    if not details.name and not details.description:
        raise Illegal("player-unnamed")
    if details.card and context.repository.card_holder(details.card) not in (None, old.player_id):
        raise Illegal("card-taken", card=details.card)
    details = identity.with_check(context, old, details, checked=checked)
    context.mutable_state.append(details)
    return details


def lasting_marks(context: CommandContext, player: Player, old: PlayerDetails) -> str:
    """The hashes that keep a self-exclusion in force once the details are changed or erased."""
    bound = player.bound(context.today)
    return " ".join(sorted(identity.marks_of(old))) if bound else ""


def details_of(context: CommandContext, player_id: str) -> PlayerDetails:
    return context.repository.details([player_id]).get(player_id, PlayerDetails(player_id))


def carry_identity(context: CommandContext, kept: PlayerDetails, other: PlayerDetails) -> None:
    """The kept record takes what only the duplicate knew. So merging hides nobody's age."""
    if kept.born and other.born and kept.born != other.born:
        raise Illegal("merge-births-differ")
    merged = kept._replace(born=kept.born or other.born, address=kept.address or other.address)
    if other.document and not kept.document:
        merged = merged._replace(document=other.document, expires=other.expires)
    if other.checked_by and identity.vouched_for(merged) == identity.vouched_for(other):
        merged = merged._replace(checked_by=other.checked_by, checked_on=other.checked_on)
    if merged != kept:
        context.mutable_state.append(merged)
