"""What Set i mig says."""

from dealer_console.text.language import N_, Plural

SENTENCES = {
    "game-set-i-mig": N_("Set i mig"),
    "house-rule-bank-doubles": N_("The bank's 7½ collects double"),
    "setting-pass-bank": N_("A win with 7½ takes the bank"),
    "setting-card-faces": N_("Card faces"),
    "choice-no": N_("No"),
    "choice-yes": N_("Yes"),
    "choice-french": N_("French"),
    "choice-spanish": N_("Spanish"),
    "set-i-mig-card-unreadable": N_(
        "“{word}” is not a card of this pack. It has A (or 1), 2 to 7, and J, Q, K "
        "(or 10, 11, 12, without a suit)."
    ),
    "set-i-mig-banker-first": N_("Name the banker first."),
    "set-i-mig-banker-twice": N_("This hand already has its banker."),
    "set-i-mig-banker-unknown": N_(
        "The banker is “house” or a seat from 1 to {seats}, not “{word}”."
    ),
    "set-i-mig-banker-same": N_("The bank is already there."),
    "set-i-mig-banker-bets": N_("Seat {seat} holds the bank and cannot bet."),
    "set-i-mig-players-only": N_("The bank never bets, raises or splits."),
    "set-i-mig-stake-late": N_("The bank names its stake once, before any bet."),
    "set-i-mig-amount-zero": N_("The amount must be above zero."),
    "set-i-mig-bet-not-stake": N_("The bank named the stake: every bet is {stake:money}."),
    "set-i-mig-raise-stake": N_("The bank named the stake, so nobody may raise."),
    "set-i-mig-raise-above-max": N_(
        "Bet and raises would come to {total:money}, over the table maximum of {max:money}."
    ),
    "set-i-mig-out-of-turn": N_("Seat {seat} is to play."),
    "set-i-mig-banks-turn": N_("The bank is to play."),
    "set-i-mig-only-shows": N_("The bank has played. Show the cards that are still down."),
    "set-i-mig-must-show": N_("Seat {seat} is at 7½ or over and must show its card."),
    "set-i-mig-none-down": N_("Seat {seat} has no card down."),
    "set-i-mig-next-face-up": N_("Seat {seat} has a card down, so the next comes face up."),
    "set-i-mig-next-face-down": N_("Seat {seat} has no card down, so the next comes face down."),
    "set-i-mig-split-one-card": N_("A split needs two or more cards."),
    "set-i-mig-split-figures": N_(
        "Seat {seat} may split only while all its cards are figures, face up."
    ),
    "set-i-mig-bank-must-show": N_("The bank shows its card first."),
    "set-i-mig-bank-shown": N_("The bank has already shown its card."),
    "set-i-mig-bank-draws-open": N_("The bank draws face up: enter the card."),
    "set-i-mig-house-banks": N_("The house holds the bank"),
    "set-i-mig-seat-banks": N_("Seat {seat} holds the bank"),
    "set-i-mig-split-hand": N_("Seat {seat}, hand {number}"),
    "set-i-mig-call-banker": N_("Who holds the bank?"),
    "set-i-mig-call-stake": N_("The stake is {stake:chips}: place your bets"),
    "set-i-mig-call-turn": N_("{hand}: card or stand?"),
    "set-i-mig-call-total": N_("{hand} has {total}: card or stand?"),
    "set-i-mig-call-show": N_("{hand}: turn the card up"),
    "set-i-mig-call-all-over": N_("Every hand is over: the bank wins"),
    "set-i-mig-call-bank-over": N_("The bank is over"),
    "set-i-mig-call-bank-set-i-mig": N_("Set i mig for the bank"),
    "set-i-mig-call-bank-stands": N_("The bank stands on {total} and pays {pays}"),
    "set-i-mig-why-over": N_("{total} is over 7½ and loses its bet once, whatever the bank holds."),
    "set-i-mig-why-both": N_("7½ against the bank's 7½ loses four times its bet."),
    "set-i-mig-why-bank-doubles": N_("{total} against the bank's 7½ loses double."),
    "set-i-mig-why-set-i-mig": N_("7½ is paid double."),
    "set-i-mig-why-bank-over": N_("{total} wins, because the bank is over with {bank}."),
    "set-i-mig-why-tie": N_("Both have {total}, and a tie goes to the bank."),
    "set-i-mig-why-above": N_("{total} beats the bank's {bank}."),
    "set-i-mig-why-below": N_("{total} loses to the bank's {bank}."),
    "set-i-mig-mispay-paid-single": N_("7½ was paid single in place of double"),
    "set-i-mig-mispay-tie": N_("a tie was left as a push"),
    "set-i-mig-mispay-collected": N_(
        "the bank's 7½ collected {taken} × the bet in place of {due} ×"
    ),
    "flag-late-show": N_("A hand at 7½ or over was shown late"),
    "set-i-mig-edge": Plural(
        "With {count} pack, a player who stands on {player} and a bank that stands on {bank}, "
        "the bank's edge is {edge:percent} of the bet.",
        "With {count} packs, a player who stands on {player} and a bank that stands on {bank}, "
        "the bank's edge is {edge:percent} of the bet.",
    ),
    "set-i-mig-edge-single": N_("If the bank's 7½ does not collect double, it is {edge:percent}."),
    "set-i-mig-simplified": N_(
        "Simplified: one player and a full shoe, no raises and no splits, and a bank that draws "
        "to its total whatever the player shows."
    ),
    "set-i-mig-strategies": N_("The bank's edge by strategy"),
    "set-i-mig-heading-player": N_("Player stands on"),
    "set-i-mig-heading-bank": N_("Bank on {total}"),
    "set-i-mig-entry-banker": N_("{who} holds the bank"),
    "set-i-mig-entry-stake": N_("The bank names the stake"),
    "set-i-mig-entry-bet": N_("{who} bets"),
    "set-i-mig-entry-close": N_("No more bets"),
    "set-i-mig-entry-hit": N_("{who} takes a card"),
    "set-i-mig-entry-show": N_("{who} shows"),
    "set-i-mig-entry-stand": N_("{who} stands"),
    "set-i-mig-entry-split": N_("{who} splits"),
    "set-i-mig-entry-raise": N_("{who} raises"),
    "training-ask-bank": N_("The bank has played. What is the call?"),
    "training-ask-against-bank": N_("{who} against the bank: who wins?"),
    "training-rule-show": N_(
        "The cards face up make {total}. A player must show once they make 7, since even a "
        "figure underneath gives 7½."
    ),
    "training-rule-count": N_(
        "Aces count 1 and figures a half, so the bank has {total}. It pays the hands above it, "
        "and is over beyond 7½."
    ),
    "training-kind-call-show": N_("When a player must show"),
    "training-kind-call-bank": N_("Calling the bank's total"),
    "training-kind-winner-totals": N_("A total against the bank's"),
    "training-kind-winner-tie": N_("A tie with the bank"),
    "training-kind-winner-over": N_("A hand or a bank that is over"),
    "training-kind-pay-single": N_("Paying or taking one bet"),
    "training-kind-pay-double": N_("Paying 7½"),
    "training-kind-take-double": N_("Collecting for the bank's 7½"),
    "training-kind-pay-split": N_("Settling split hands"),
}
