"""Players' records."""

from dealer_console.text.language import N_

SENTENCES = {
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
