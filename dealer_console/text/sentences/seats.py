"""What is said of seats, limits and irregular hands."""

from dealer_console.text.language import N_

SENTENCES = {
    "seat-not-free": N_("Place {seat} is not free."),
    "seat-changed": N_("The player is now at place {to}."),
    "leave-taken-back": N_("The player at place {seat} has not left after all."),
    "leave-not-recent": N_("Nobody has just left that place."),
    "stack-restored": N_(
        "The payment is reversed, and seat {seat}'s stack with it: {amount:signed}."
    ),
    "limit-too-low": N_("The manager allows no limit under {lowest:money} at this table."),
    "limit-too-high": N_("The manager allows no limit over {highest:money} at this table."),
    "incident-limits-changed": N_("The pit changed the table's limits"),
    "approval-dead-hand": N_("Hand {hand}: a dead hand at place {who}"),
    "approval-dead-undone": N_("Hand {hand}: the dead hand at place {who} plays again"),
    "ruling-stakes-back": N_("Void: the stakes go back"),
}
