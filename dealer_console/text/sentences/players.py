"""Players' records."""

from dealer_console.text.language import N_

SENTENCES = {
    "day-form": N_("Write a date like 1990-12-31 or 31.12.1990."),
    "day-ambiguous": N_("“{word}” could be either of two days. Write it like 1990-12-31."),
    "born-impossible": N_("That cannot be a date of birth."),
    "identity-incomplete": N_("A checked identity needs a name, a date of birth and a document."),
    "document-expired": N_("This document expired on {day:day}."),
    "identity-needed": N_("From {limit:money} in a day the player's identity must be checked."),
    "identity-expired": N_("The player's document expired on {day:day}. Check a valid one."),
    "player-under-age": N_("This player is under {age}, and cannot play."),
    "approve-under-age": N_("Paying out to someone under age"),
    "player-excluded": N_("This player is self-excluded. Nobody can allow this."),
    "player-excluded-until": N_(
        "This player is self-excluded until {day:day}. Nobody can allow this."
    ),
    "need-two-managers": N_("two managers"),
    "merge-births-differ": N_("These records have different dates of birth. Put one right first."),
    "incident-player-birth-changed": N_("The date of birth of player {number} was changed"),
    "incident-exclusion-undone": N_(
        "The self-exclusion of player {number} was undone as a mistake"
    ),
    "import-column-unreadable": N_(
        "Not imported: {columns}. Row {row} has “{word}”. {why} Put it right, and import the "
        "file again."
    ),
    "approve-namesake": N_("A name like that of a self-excluded player"),
    "cell-yes-or-no": N_("“{word}” is neither yes nor no."),
    "cell-checker": N_("Nobody on the staff has the name or number “{word}”."),
    "player-like-barred": N_("This name is like that of player {number}, who is barred."),
    "player-retained": N_(
        "This player was on the cash log on {logged:day}, so their details are kept until "
        "{until:day}."
    ),
    "alert-like-barred": N_("The name is like that of player {number}, who is barred"),
    "incident-player-renamed": N_("Player {number} was renamed"),
    "incident-player-recarded": N_("The card of player {number} was changed"),
    "incident-player-erased": N_("The details of player {number} were erased"),
    "incident-players-merged": N_("Player {duplicate} was merged into player {number}"),
    "incident-bar-lifted": N_("The bar on player {number} was lifted"),
}
