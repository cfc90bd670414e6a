"""Changing a hand in place, and the control on wagers that change."""

from dealer_console.text.language import N_

SENTENCES = {
    "change-late": N_("It is too late to change hand {hand}. Raise a dispute."),
    "change-no-hand": N_("There is no hand to change. An older one needs a dispute."),
    "change-same": N_("That is what was entered already."),
    "change-empty": N_("That would leave nothing of the hand. A supervisor can void it."),
    "change-dead": N_("That would undo or add a dead hand. Raise a dispute."),
    "change-nothing-there": N_("There is nothing there to change."),
    "change-needs-supervisor": N_(
        "{who}: the wager goes from {was:money} to {now:money} after the first card. Changes in "
        "this hand come to {total:money}, and above {limit:money} they need a supervisor."
    ),
    "gain-needs-supervisor": N_(
        "{who} gains {gain:money} against the hand's first result. "
        "Above {limit:money} that needs a supervisor."
    ),
    "incident-wager-changed": N_(
        "Hand {hand}, {who}: wager changed from {was:money} to {now:money} after the first card"
    ),
    "incident-gain": N_("Hand {hand}, {who}: result changed from {was:signed} to {now:signed}"),
    "incident-withdrawn": N_("Hand {hand} was wholly taken back after the first card"),
    "moment-changed": N_("Changed: {change}"),
    "moment-rebased": N_("After a change to the hand before: {change}"),
}
