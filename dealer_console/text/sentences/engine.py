"""What all the games say."""

from dealer_console.text.language import N_

SENTENCES = {
    "amount-ambiguous": N_(
        "“{word}” is ambiguous: the mark could separate thousands or decimals. "
        "Write thousands without a mark, and at most two decimals."
    ),
    "amount-unreadable": N_("“{word}” is not an amount. Write it like 10, 2.5 or 2,50."),
    "amount-missing": N_("Enter an amount."),
    "amount-too-large": N_("An amount can be at most {limit:money}."),
    "amount-not-chips": N_("{amount:money} cannot be made of chips of {chip:money}."),
    "card-unreadable": N_("“{word}” is not a card. Write it like 7, 10, Q or Ah."),
    "card-copies": N_("One {card:card} too many: the shoe holds {count}."),
    "card-rank-copies": N_("One {card} too many: the shoe holds {count} of that rank."),
    "seat-unknown": N_("There is no place “{word}” at this table. They run from 1 to {seats}."),
    "bettor-unreadable": N_(
        "“{word}” is not a bettor. Give a seat from 1 to {seats}, or a name that starts with "
        "a letter and is not “bank” or “house”."
    ),
    "entry-empty": N_("The entry is empty."),
    "entry-form": N_("This entry is written “{form}”."),
    "entry-unknown": N_("“{word}” is not an entry of this game. It has: {known}."),
    "line-too-long": N_("The line is longer than {limit:number} characters."),
    "hand-too-long": N_("A hand can have at most {limit:number} entries."),
    "hand-settled": N_("The hand is already settled."),
    "game-unknown": N_("Name exactly one game: {known}."),
    "game-missing": N_("A hand starts with a “game” line."),
    "rules-misplaced": N_("A hand has one “rules” line, directly after “game”."),
    "rule-form": N_("“{word}” is not a rule. Write it as name=value."),
    "rule-unknown": N_("This game has no rule “{name}”. It has: {known}."),
    "rule-repeated": N_("The rule “{name}” is given twice."),
    "rule-decks": N_("A shoe holds 1 to {most} packs, not “{word}”."),
    "rule-switch": N_("The rule “{name}” is “yes” or “no”, not “{word}”."),
    "rule-choice": N_("The rule “{name}” is one of {known}, not “{word}”."),
    "rule-odds": N_(
        "“{word}” is not a list of odds. Write whole numbers from 1 to {most:number}, "
        "joined like 6/12/25."
    ),
    "rule-percent": N_("The rule “{name}” is a percentage from 0 to 100."),
    "rule-zero": N_("The rule “{name}” must be above zero."),
    "rule-bad": N_("Rule “{name}”: {why}"),
    "rule-min-above-max": N_("The minimum of {min:money} is above the maximum of {max:money}."),
    "wager-below-min": N_("{amount:money} is under the table minimum of {min:money}."),
    "wager-above-max": N_("{amount:money} is over the table maximum of {max:money}."),
    "side-below-min": N_("{amount:money} is under the side bets' minimum of {min:money}."),
    "side-above-max": N_("{amount:money} is over the side bets' maximum of {max:money}."),
    "bets-closed": N_("No more bets: betting is closed."),
    "bets-already-closed": N_("Betting is already closed."),
    "bets-none": N_("There is no bet on the table."),
    "call-place-bets": N_("Place your bets"),
    "call-no-more-bets": N_("No more bets"),
    "mispay-wrong-odds": N_("paid {paid} to 1 in place of {due} to 1"),
    "mispay-loser-paid": N_("a losing bet was paid"),
    "mispay-winner-taken": N_("a winning bet was taken"),
    "mispay-push-paid": N_("a push was paid {odds} to 1"),
    "mispay-push-taken": N_("a push was taken"),
    "mispay-raise-missed": N_("the raise of {amount:money} was missed"),
    "house-rule-chip": N_("Smallest chip"),
    "house-rule-min": N_("Minimum bet"),
    "house-rule-max": N_("Maximum bet"),
    "house-rule-decks": N_("Packs in the shoe"),
    "house-rule-commission": N_("Commission (%)"),
    "house-rule-side-min": N_("Minimum side bet"),
    "house-rule-side-max": N_("Maximum side bet"),
    "party-house": N_("House"),
    "party-bank": N_("Bank"),
    "party-seat": N_("Seat {seat}"),
    "cell-text": "{text}",
    "cell-number": "{number:number}",
    "cell-money": "{amount:money}",
    "cell-percent": "{fraction:percent}",
}
