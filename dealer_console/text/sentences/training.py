"""What training asks, the rules that it gives, and the kinds of situation that it keeps."""

from dealer_console.text.language import N_

SENTENCES = {
    "training-unreadable": N_("The training record at {path} cannot be read."),
    "training-unwritable": N_("Answers are not being kept, because {path} cannot be written."),
    "training-both": "{first} {second}",
    "training-ask-call": N_("What is the call?"),
    "training-ask-winner": N_("Who wins?"),
    "training-ask-pay": N_("{who}: how much do you pay?"),
    "training-ask-take": N_("{who}: how much do you take?"),
    "training-ask-both": N_("{who}: how much do you pay? Key 0 for nothing."),
    "training-ask-blind": N_("It is {amount:chips} to call, and seat {seat} is blind. How much?"),
    "training-ask-hand": N_("{who}: what is the hand?"),
    "training-ask-pot": N_("{pot}: who wins it?"),
    "training-ask-rake": N_("How much is the rake?"),
    "training-ask-early-rake": N_("The hand ended before the draw. How much is the rake?"),
    "training-ask-share": N_("After the rake, how much of the pot goes to seat {seat}?"),
    "training-ask-push": N_("How much of the pot goes to seat {seat}?"),
    "training-ask-bank": N_("The bank has played. What is the call?"),
    "training-ask-against-bank": N_("{who} against the bank: who wins?"),
    "training-ask-draw": N_("{who}: what is the call?"),
    "training-ask-side": N_("{who} against the bank: what is the result?"),
    "training-ask-commission": N_("How much is the commission on the bank's gain?"),
    "training-players": N_("The players"),
    "training-push": N_("Push"),
    "training-split": N_("Split pot"),
    "training-must-draw": N_("Must draw"),
    "training-may-draw": N_("May draw"),
    "training-must-stand": N_("Must stand"),
    "training-natural": N_("Natural"),
    "training-wins": N_("Wins"),
    "training-ties": N_("Ties"),
    "training-loses": N_("Loses"),
    "training-rule-stake": N_("The stake is {amount:chips}."),
    "training-rule-pair": N_("A pair has no spread, and a third of its rank pays {odds} to 1."),
    "training-rule-spread": N_(
        "The spread counts the ranks between {first} and {second}, with aces high. "
        "A spread of {spread} pays {odds} to 1."
    ),
    "training-rule-blind": N_(
        "A blind player calls at half price, rounded up to a chip of {chip:chips}."
    ),
    "training-hand-prial": N_("Three cards of one rank are a prial."),
    "training-hand-running-flush": N_(
        "Three ranks in a row, in one suit, are a running flush. A-2-3 counts."
    ),
    "training-hand-run": N_("Three ranks in a row, in mixed suits, are a run. A-2-3 counts."),
    "training-hand-flush": N_("Three cards of one suit, not in a row, are a flush."),
    "training-hand-high-card": N_(
        "With no pair, no run and mixed suits, the hand is its high card. K-A-2 is no run."
    ),
    "training-hand-pair": N_("Two cards of one rank are a pair."),
    "training-rule-rake": N_(
        "The rake is {rate:percent} of {amount:chips}, rounded down to a chip."
    ),
    "training-rule-rake-cap": N_("It is never more than {amount:chips}."),
    "training-rule-no-rake": N_("A hand that ends before the draw pays no rake."),
    "training-rule-rake-first": N_(
        "The rake of {amount:chips} comes out first, from the main pot."
    ),
    "training-rule-show": N_(
        "The cards face up make {total}. A player must show once they make 7, since even a "
        "figure underneath gives 7½."
    ),
    "training-rule-count": N_(
        "Aces count 1 and figures a half, so the bank has {total}. It pays the hands above it, "
        "and is over beyond 7½."
    ),
    "training-rule-points": N_(
        "{who} has {total}: aces count 1, tens and figures 0, and a total drops its tens."
    ),
    "training-rule-draw": N_(
        "A side must draw on 0–4, may on 5 and stands on 6–7; 8 or 9 is a natural."
    ),
    "training-kind-call-spread": N_("Calling the spread"),
    "training-kind-call-ace": N_("Calling a spread with an ace"),
    "training-kind-call-pair": N_("Calling a pair"),
    "training-kind-call-no-game": N_("Calling consecutive cards"),
    "training-kind-winner-spread": N_("A third card inside or outside"),
    "training-kind-winner-equal": N_("A third card equal to one of the two"),
    "training-kind-winner-pair": N_("A third card on a pair"),
    "training-kind-pay-even": N_("Paying even money"),
    "training-kind-pay-odds": N_("Paying a narrow spread"),
    "training-kind-pay-raise": N_("Paying a bet and a raise"),
    "training-kind-pay-prial": N_("Paying three of a kind"),
    "training-kind-call-blind": N_("The price of a blind call"),
    "training-kind-call-hand": N_("Naming a pair or a high card"),
    "training-kind-call-run": N_("Naming a flush, a run or a prial"),
    "training-kind-winner-class": N_("The winner among different hands"),
    "training-kind-winner-close": N_("The winner among hands of one kind"),
    "training-kind-winner-side-pot": N_("The winner of a side pot"),
    "training-kind-rake": N_("Taking the rake"),
    "training-kind-pay-pot": N_("Pushing one pot"),
    "training-kind-pay-several": N_("Pushing side pots and split pots"),
    "training-kind-call-show": N_("When a player must show"),
    "training-kind-call-bank": N_("Calling the bank's total"),
    "training-kind-winner-totals": N_("A total against the bank's"),
    "training-kind-winner-tie": N_("A tie with the bank"),
    "training-kind-winner-over": N_("A hand or a bank that is over"),
    "training-kind-pay-single": N_("Paying or taking one bet"),
    "training-kind-pay-double": N_("Paying 7½"),
    "training-kind-take-double": N_("Collecting for the bank's 7½"),
    "training-kind-pay-split": N_("Settling split hands"),
    "training-kind-call-must-draw": N_("A side that must draw"),
    "training-kind-call-may-draw": N_("A side that may draw"),
    "training-kind-call-must-stand": N_("A side that must stand"),
    "training-kind-call-natural": N_("Calling a natural"),
    "training-kind-winner-two": N_("The result on two cards"),
    "training-kind-winner-three": N_("The result after a third card"),
    "training-kind-winner-push": N_("A tie with the bank"),
    "training-kind-pay-side": N_("Paying a bet on one side"),
    "training-kind-pay-both": N_("Settling a bet on both sides"),
    "training-kind-commission": N_("Taking the commission"),
}
