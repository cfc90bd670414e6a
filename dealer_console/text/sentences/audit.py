"""The auditor, the count team and security; signing a day off, and its addenda."""

from dealer_console.text.language import N_

SENTENCES = {
    "role-auditor": N_("Auditor"),
    "role-count-team": N_("Count team"),
    "role-security": N_("Security officer"),
    "need-auditor": N_("an auditor"),
    "need-count-team": N_("a member of the count team who had no part in that shift"),
    "need-security": N_("a security officer as the runner"),
    "auditor-only-reads": N_("{name} is an auditor, who reads everything and changes nothing."),
    "day-signed-off": N_("The gaming day of {day:day} has already been signed off."),
    "day-unfinished": N_("The gaming day of {day:day} cannot be signed off yet: {why}."),
    "day-not-ended": N_("it has not ended"),
    "day-table-open": N_("{table} is still open"),
    "day-boxes-uncounted": N_("the boxes of {table} are not counted"),
    "day-cage-open": N_("the cage is still open"),
    "addendum-dispute": N_("Dispute {reference} was raised or added to"),
    "addendum-dispute-ruled": N_("Dispute {reference} was ruled on or added to: {ruling}"),
    "addendum-debt": N_("A debt of dispute {reference} was settled"),
    "addendum-payment": N_("A payment was booked or changed"),
    "addendum-slip": N_("Slip {serial} was signed or printed"),
    "addendum-alert": N_("Alert raised: {what}"),
    "addendum-acknowledged": N_("Alert acknowledged: {what}"),
    "addendum-shift": N_("A shift's record was added to"),
}
