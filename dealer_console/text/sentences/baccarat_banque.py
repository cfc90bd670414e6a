"""What Baccarat Banque says."""

from dealer_console.text.language import N_, Plural

SENTENCES = {
    "game-baccarat-banque": N_("Baccarat Banque"),
    "house-rule-commission": N_("Commission (%)"),
    "flag-missed-natural": N_("A natural was shown after drawing had begun"),
    "flag-wrong-draw": N_("A side drew or stood against the rule"),
    "banque-left": N_("Left"),
    "banque-right": N_("Right"),
    "banque-both": N_("Both"),
    "banque-bettor-unreadable": N_(
        "“{word}” is not a bettor. Give a seat from 1 to {seats}, or a name that starts with "
        "a letter and is not “bank” or “house”."
    ),
    "banque-side-unknown": N_("A bet is on “left”, “right” or “both”, not “{word}”."),
    "banque-hand-unknown": N_("The hands are “left”, “right” and “bank”, not “{word}”."),
    "banque-bank-first": N_("Enter what is in the bank first."),
    "banque-bank-again": N_("The bank is already entered for this hand."),
    "banque-amount-zero": N_("The amount must be above zero."),
    "banque-cover-late": N_("The cover is declared before any bet."),
    "banque-cover-above-bank": N_("The cover can be at most the bank of {bank:money}."),
    "banque-both-uneven": N_(
        "A bet on both sides is halved, and {amount:money} is an odd number of chips of "
        "{chip:money}."
    ),
    "banque-beyond-cover": N_("The cover of {cover:money} leaves {room:money} for this bet."),
    "banque-natural-ends-drawing": N_("A natural was shown, so nobody draws. Show the cards."),
    "banque-drawing-over": N_("Drawing is over. Show the cards."),
    "banque-out-of-turn": N_("Out of turn. Next to decide: {hand}."),
    "banque-must-draw": N_("{hand} has {total} and must draw."),
    "banque-must-stand": N_("{hand} has {total} and must stand."),
    "banque-already-shown": N_("{hand} has already shown."),
    "banque-call-bank": N_("Announce the bank"),
    "banque-call-ask": N_("{hand}: card or stand?"),
    "banque-call-must-draw": N_("{hand} has {total}: must draw"),
    "banque-call-may-draw": N_("{hand} has {total}: may draw"),
    "banque-call-must-stand": N_("{hand} has {total}: must stand"),
    "banque-call-natural": N_("Natural {total}, no draws. {hand} shows"),
    "banque-call-show": N_("{hand} shows"),
    "banque-call-result": N_("Bank {bank}. {left}. {right}"),
    "banque-side-wins": N_("{side} wins with {total}"),
    "banque-side-ties": N_("{side} ties with {total}"),
    "banque-side-loses": N_("{side} loses with {total}"),
    "banque-why-wins": N_("{side} has {total}, above the bank's {bank}, and wins even money."),
    "banque-why-ties": N_("{side} has {total}, equal to the bank's {bank}: a push."),
    "banque-why-loses": N_("{side} has {total}, below the bank's {bank}, and loses."),
    "banque-why-both": N_("Half the bet is on each side. {left} {right}"),
    "banque-why-commission": N_(
        "Commission is {rate:percent} of the bank's gain of {gain:money}, rounded down to a chip."
    ),
    "banque-seat-taken": N_("Seat {seat} is taken."),
    "banque-seat-empty": N_("Seat {seat} is empty."),
    "banque-banker-leaves": N_("Seat {seat} holds the bank, and must retire before leaving."),
    "banque-banker-bets": N_("{who} holds the bank, and cannot bet against it."),
    "banque-bank-held": N_("{who} holds the bank until retiring."),
    "banque-no-banker": N_("Nobody holds the bank. Take bids or draw lots."),
    "banque-no-bids": N_("Nobody has bid for the bank."),
    "banque-no-bid-of": N_("{who} has no bid to withdraw."),
    "banque-auction-open": N_("The auction has bids. Award the bank or withdraw them."),
    "banque-lot-empty": N_("Nobody is seated to draw lots."),
    "banque-bank-short": N_(
        "The bank of {bank:money} cannot cover a bet of {min:money}. Add to it or retire."
    ),
    "banque-correction-no-bank": N_("There is no bank on the table to correct."),
    "banque-correction-above-bank": N_(
        "The bank holds {bank:money}, and cannot give up {amount:money}."
    ),
    "banque-sat": N_("A player sits down at seat {seat}."),
    "banque-left-seat": N_("The player at seat {seat} leaves."),
    "banque-bid": N_("{who} bids {amount:money} for the bank."),
    "banque-bid-withdrawn": N_("{who} withdraws the bid."),
    "banque-awarded": N_("{who} takes the bank with the highest bid, {amount:money}."),
    "banque-drawn": N_("{who} takes the bank by lot, drawn among {among}."),
    "banque-added": N_("{who} adds {amount:money}. The bank holds {bank:money}."),
    "banque-retires": N_("{who} retires with {bank:money}."),
    "banque-bankers": N_("Bankers"),
    "banque-heading-banker": N_("Banker"),
    "banque-heading-in": N_("Put in"),
    "banque-heading-out": N_("Taken out"),
    "banque-heading-hands": N_("Hands"),
    "banque-heading-commission": N_("Commission"),
    "banque-heading-ending": N_("Outcome"),
    "banque-retired": N_("retired"),
    "banque-emptied": N_("bank emptied"),
    "banque-still-banking": N_("still banking"),
    "banque-odds-natural": Plural(
        "With {count} pack, {chance:percent} of hands are naturals (exactly {chance}).",
        "With {count} packs, {chance:percent} of hands are naturals (exactly {chance}).",
    ),
    "banque-odds-strategy": N_(
        "Both sides draw on 5, and the banker plays against the left. If the left stood, the "
        "banker draws on 0–5. Otherwise the banker draws on 0–2, on 3 unless the left drew an 8, "
        "on 4 against 2–7, on 5 against 4–7, and on 6 against 6–7. Edges are before commission."
    ),
    "banque-odds-sides": N_("Each side against the bank"),
    "banque-heading-side": N_("Side"),
    "banque-heading-wins": N_("Wins"),
    "banque-heading-ties": N_("Ties"),
    "banque-heading-loses": N_("Loses"),
    "banque-heading-edge": N_("Bank's edge"),
    "entered-baccarat-banque-left": N_("Left"),
    "entered-baccarat-banque-right": N_("Right"),
    "entered-baccarat-banque-both": N_("Both"),
}
