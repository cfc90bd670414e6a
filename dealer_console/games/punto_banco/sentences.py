"""What punto banco says."""

from dealer_console.text.language import N_, Plural

SENTENCES = {
    "game-punto-banco": N_("Punto Banco"),
    "house-rule-banco-pays": N_("Banco pays"),
    "house-rule-tie-pays": N_("A tie pays, to 1"),
    "house-rule-deal-order": N_("The first four cards"),
    "choice-banco-pays-commission": N_("1 to 1, less commission"),
    "choice-banco-pays-half-on-six": N_("1 to 1, half on a 6"),
    "choice-deal-order-by-hand": N_("Punto's two, then banco's"),
    "choice-deal-order-alternate": N_("One each in turn"),
    "punto-banco-word-punto": N_("Punto"),
    "punto-banco-word-banco": N_("Banco"),
    "punto-banco-word-tie": N_("Tie"),
    "punto-banco-word-punto-pair": N_("Punto pair"),
    "punto-banco-word-banco-pair": N_("Banco pair"),
    "punto-banco-spot-unknown": N_("“{word}” is not a spot. The spots are: {known}."),
    "punto-banco-call-card": N_("{hand}: a card"),
    "punto-banco-call-draws": N_("{hand} has {total}: must draw"),
    "punto-banco-call-stood": N_("Punto stands on {punto}. Banco has {banco}: must draw"),
    "punto-banco-call-wins": N_("{hand} wins, {high} to {low}"),
    "punto-banco-call-tie": N_("A tie at {total}"),
    "punto-banco-why-wins": N_("{result}. The bet on {spot} pays {odds} to 1."),
    "punto-banco-why-commission": N_(
        "{result}. The bet on Banco pays 1 to 1 less {rate:percent}, rounded down to a chip."
    ),
    "punto-banco-why-half": N_("{result}. A win with 6 pays half, rounded down to a chip."),
    "punto-banco-why-push": N_("{result}. The bet on {spot} is a push."),
    "punto-banco-why-loses": N_("{result}. The bet on {spot} loses."),
    "punto-banco-why-pair": N_("{spot}: {first} and {second} are a pair, which pays {odds} to 1."),
    "punto-banco-why-no-pair": N_("{spot}: {first} and {second} are not of one rank, so it loses."),
    "punto-banco-mispay-in-full": N_("it was paid 1 to 1 in full"),
    "punto-banco-mispay-commission": N_("commission was taken from it"),
    "punto-banco-odds": Plural(
        "With {count} pack, over every deal from a full shoe, before wins are rounded to a chip.",
        "With {count} packs, over every deal from a full shoe, before wins are rounded to a chip.",
    ),
    "punto-banco-odds-bets": N_("Bets"),
    "punto-banco-heading-spot": N_("Wager"),
    "punto-banco-heading-wins": N_("Wins"),
    "punto-banco-heading-edge": N_("House edge"),
    "punto-banco-entry-bet": N_("{who} bets"),
    "punto-banco-entry-close": N_("No more bets"),
    "punto-banco-entry-deal": N_("Dealt"),
    "punto-banco-ask-wager": N_("{who}, {spot}"),
    "punto-banco-rule-natural": N_(
        "Punto has {punto} and banco {banco}. An 8 or 9 on either side ends the hand."
    ),
    "punto-banco-rule-punto": N_("Punto has {total}. It draws on 0 to 5, and stands on 6 or 7."),
    "punto-banco-rule-stood": N_("Banco has {total}. When punto stands, banco draws on 0 to 5."),
    "punto-banco-rule-third": N_(
        "Banco has {total}, and punto's third card counts {third}. Banco draws on 0 to 2; on 3 "
        "except against 8; on 4 against 2 to 7; on 5 against 4 to 7; on 6 against 6 or 7."
    ),
    "training-kind-call-punto": N_("Punto's draw"),
    "training-kind-call-banco-stood": N_("Banco's draw when punto stands"),
    "training-kind-call-banco-third": N_("Banco's draw against a third card"),
    "training-kind-pay-banco": N_("Paying banco"),
    "training-kind-pay-tie": N_("Paying a tie"),
    "training-kind-pay-pair": N_("Paying a pair"),
}
