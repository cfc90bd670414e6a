"""What Red Dog says."""

from dealer_console.text.language import N_, Plural

SENTENCES = {
    "game-red-dog": N_("Red Dog"),
    "red-dog-place": N_("Box {seat}"),
    "red-dog-cards": N_("The cards"),
    "red-dog-odds": N_("{odds} to 1"),
    "red-dog-raise-early": N_("Raises come after the second card."),
    "red-dog-raise-pair": N_("No raising on a pair. Deal the third card."),
    "red-dog-raise-no-bet": N_("Box {box} has no bet to raise."),
    "red-dog-raise-above-bet": N_("Box {box} may raise at most its bet of {bet:money}."),
    "red-dog-call-second-card": N_("Second card"),
    "red-dog-call-spread": N_("{cards}, pays {odds} to 1"),
    "red-dog-call-pair": N_("A pair: three of a kind pays {odds} to 1"),
    "red-dog-call-no-game": N_("No game"),
    "red-dog-call-prial": N_("Three of a kind: pay {odds} to 1"),
    "red-dog-call-win": N_("Between: pay {odds} to 1"),
    "red-dog-call-lose": N_("Not between: the house wins"),
    "red-dog-call-push": N_("No third of a kind: push"),
    "red-dog-spread-1": N_("One card"),
    "red-dog-spread-2": N_("Two cards"),
    "red-dog-spread-3": N_("Three cards"),
    "red-dog-spread-4": N_("Four cards"),
    "red-dog-spread-5": N_("Five cards"),
    "red-dog-spread-6": N_("Six cards"),
    "red-dog-spread-7": N_("Seven cards"),
    "red-dog-spread-8": N_("Eight cards"),
    "red-dog-spread-9": N_("Nine cards"),
    "red-dog-spread-10": N_("Ten cards"),
    "red-dog-spread-11": N_("Eleven cards"),
    "red-dog-why-consecutive": N_("{first} and {second} are consecutive, so the bet is returned."),
    "red-dog-why-prial": N_("Three of a kind pays {odds} to 1."),
    "red-dog-why-pair": N_("{third} does not match the pair ({first}), so the bet is a push."),
    "red-dog-why-outside": N_(
        "{third} is not strictly between {first} and {second}, so bet and raise lose."
    ),
    "red-dog-why-between": N_(
        "{third} is between {first} and {second}. A spread of {spread} pays {odds} to 1 "
        "on bet and raise."
    ),
    "red-dog-edge": Plural(
        "With {count} pack and the best raises, the house edge is {edge:percent} of the "
        "initial bet (exactly {edge}).",
        "With {count} packs and the best raises, the house edge is {edge:percent} of the "
        "initial bet (exactly {edge}).",
    ),
    "red-dog-spreads": N_("Spreads"),
    "red-dog-heading-spread": N_("Spread"),
    "red-dog-heading-pays": N_("Pays"),
    "red-dog-heading-chance": N_("Dealt"),
    "red-dog-heading-value": N_("Player's return"),
    "red-dog-heading-raise": N_("Best raise"),
    "red-dog-raise-in-full": N_("in full"),
    "red-dog-raise-none": N_("no raise"),
    "red-dog-entry-bet": N_("{who} bets"),
    "red-dog-entry-close": N_("No more bets"),
    "red-dog-entry-deal": N_("Dealt"),
    "red-dog-entry-raise": N_("{who} raises"),
    "training-players": N_("The players"),
    "training-rule-pair": N_("A pair has no spread, and a third of its rank pays {odds} to 1."),
    "training-rule-spread": N_(
        "The spread counts the ranks between {first} and {second}, with aces high. "
        "A spread of {spread} pays {odds} to 1."
    ),
    "training-kind-call-spread": N_("Calling the spread"),
    "training-kind-call-ace": N_("Calling a spread with an ace"),
    "training-kind-call-pair": N_("Calling a pair"),
    "training-kind-call-no-game": N_("Calling consecutive cards"),
    "training-kind-winner-spread": N_("A third card inside or outside"),
    "training-kind-winner-equal": N_("A third card equal to one of the two"),
    "training-kind-winner-pair": N_("A third card on a pair"),
    "training-kind-pay-odds": N_("Paying a narrow spread"),
    "training-kind-pay-raise": N_("Paying a bet and a raise"),
    "training-kind-pay-prial": N_("Paying three of a kind"),
}
