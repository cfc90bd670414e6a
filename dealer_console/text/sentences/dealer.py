"""What the dealer's screen refuses by itself."""

from dealer_console.text.language import N_

SENTENCES = {
    "key-unused": N_("That key does nothing now. Press ? to see the keys."),
    "key-no-dealer": N_("A dealer must sign in first."),
    "key-no-console": N_("This console does not run the table."),
    "key-amount-first": N_("Finish the amount with Enter, or cancel it."),
    "gap-time-unreadable": N_("Type a time as four digits: 2130 for 21:30."),
    "key-no-amount-now": N_("No amount can be keyed now. Nothing was entered."),
    "key-amount-broken": N_("Another key came inside the amount. Nothing was entered."),
    "key-no-earlier-bet": N_("There is no earlier bet to go by. Key the amount."),
    "key-only-cancelled": N_("Cancelled. Nothing was entered or taken back."),
    "key-three-ranks": N_("A hand has three cards. Key this one again."),
    "key-banker-late": N_("The banker changes only between hands."),
    "key-answer-first": N_("Answer the question first, or cancel it."),
    "swipe-unwanted": N_("A card or badge was read, and none is wanted here. Nothing was entered."),
    "key-one-word": N_("Type one word, without “#”."),
}
