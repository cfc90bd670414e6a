"""Independence, approvals, paper slips, and what watches for evasion."""

from dealer_console.text.language import N_

SENTENCES = {
    "need-outsider": N_("{who} who is not checking their own work"),
    "need-independent": N_("someone who did not deal that shift, close it or sign its slips"),
    "need-counter": N_("someone who signed the count"),
    "incident-short-staffed": N_("Allowed for want of staff; otherwise it needs: {needed}"),
    "incident-approved": N_("Approved by a supervisor: {what}"),
    "approval-needed": N_("A supervisor must sign for this: {what}."),
    "approval-reason-needed": N_("A supervisor must sign for this, with a reason: {what}."),
    "approve-cash-out": N_("a cash-out above {limit:money}"),
    "approve-barred-sale": N_("a sale to a barred player"),
    "reason-owed": N_("The last count's difference needs its written reason first."),
    "of-cash": N_("{what} (cash)"),
    "of-chips": N_("{what} (chips)"),
    "alert-overdrawn": N_("{where}: more went out than the journal says it held"),
    "alert-excess-chips": N_(
        "A cash-out of {amount:money} is more than all the chips that the journal says players hold"
    ),
    "alert-just-under": N_("{kind} just under {limit:money}, repeatedly: {times} in {minutes} min"),
    "slip-status-unconfirmed": N_("To confirm"),
    "slip-is-unconfirmed": N_("Paper slip {serial} is waiting for the cage to confirm it."),
    "paper-slip-repeated": N_(
        "Slip {serial} has the same kind, amount and time. It is in already."
    ),
    "paper-slip-time": N_("A paper slip's time must fall within the open shift."),
    "gap-overlaps": N_("Those times overlap a gap that is already recorded."),
    "gap-over-hand": N_("Hand {hand} was recorded between those times, so they are no gap."),
    "gap-over-payment": N_("A buy-in or tip was recorded between those times, so they are no gap."),
    "pin-temporary": N_("{name} must choose a PIN of their own first."),
    "pin-same": N_("Choose a PIN that differs from the present one."),
}
