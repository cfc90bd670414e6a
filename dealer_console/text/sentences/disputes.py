"""Disputes and rulings."""

from dealer_console.text.language import N_

SENTENCES = {
    "ruling-stands": N_("Stands"),
    "ruling-correct": N_("Correct"),
    "ruling-void": N_("Void"),
    "ruling-mispay": N_("Mispay"),
    "ruling-goodwill": N_("Goodwill"),
    "dispute-open": N_("Hand {hand} already has an open dispute."),
    "dispute-ruled": N_("Dispute {reference} has already been ruled on."),
    "dispute-not-ruled": N_("Dispute {reference} is still open."),
    "dispute-escalated": N_("Escalated: needs {to}"),
    "dispute-reopened": N_("Reopened"),
    "dispute-earlier-claim": N_("Earlier claim, of {claimed:money}"),
    "escalate-top": N_("There is no rank above a manager."),
    "entry-refused": N_("Entry {number}: {why}"),
    "ruling-needs-hand": N_("That ruling needs a hand."),
    "correction-unsettled": N_("The corrected entries do not finish the hand."),
    "correction-same": N_(
        "The entries are as they were. Change one, or rule that the hand stands."
    ),
    "stands-moves-nothing": N_("When a hand stands, no chips move."),
    "mispay-amount": N_("Say who was paid too much or too little, and by how much."),
    "mispay-booked": N_("That mispay has already been booked."),
    "goodwill-amount": N_("Say who gets the goodwill payment, and how much."),
    "exchange-beyond-due": N_(
        "What changes hands must lie between 0 and the difference, {due:signed}."
    ),
    "debt-settled": N_("That debt has already been settled."),
    "seating-kept-closed": N_("The table is closed, so there are no stacks and no bank to move."),
    "seating-kept-in-play": N_("A hand is in play, so the stacks and the bank stay as they are."),
    "seating-kept-banker": N_("The bank has changed hands since, so it stays as it is."),
    "seating-kept-left": N_("A player has left since, so the stacks stay as they are."),
    "ruling-at-cage": N_("Dispute {reference}, settled at the cage"),
}
