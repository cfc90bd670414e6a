"""A hand's timeline, the calls that tables make, and finding a hand."""

from dealer_console.text.language import N_

SENTENCES = {
    "moment-begun": N_("Hand begun"),
    "moment-taken-back": N_("Taken back ({entries})"),
    "moment-withdrawn": N_("Hand taken back"),
    "moment-settled": N_("Settled"),
    "moment-unsettled": N_("Settlement reversed"),
    "moment-frozen": N_("Frozen by a dispute"),
    "moment-released": N_("Released"),
    "moment-voided": N_("Voided"),
    "pit-call-dispute": N_("Dispute"),
    "pit-call-fill": N_("Fill"),
    "pit-call-signature": N_("Signature"),
    "search-time": N_("“{word}” is not a time. Write it like 22:30."),
    "search-players": N_("More than {most} players match. Type more of the name."),
}
