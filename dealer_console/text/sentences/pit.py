"""A hand's timeline, and the calls that tables make."""

from dealer_console.text.language import N_

SENTENCES = {
    "moment-begun": N_("Hand begun"),
    "moment-taken-back": N_("Taken back: {entries}"),
    "moment-withdrawn": N_("Hand taken back"),
    "moment-settled": N_("Settled"),
    "moment-unsettled": N_("Settlement reversed"),
    "moment-frozen": N_("Frozen by a dispute"),
    "moment-released": N_("Released"),
    "moment-voided": N_("Voided"),
}
