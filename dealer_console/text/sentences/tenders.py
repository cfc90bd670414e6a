"""Tenders, players' accounts and the vault."""

from dealer_console.text.language import N_

SENTENCES = {
    "tender-cash": N_("Cash"),
    "tender-card": N_("Bank card"),
    "tender-cheque": N_("Cheque"),
    "tender-transfer": N_("Transfer"),
    "tender-marker": N_("Marker"),
    "tender-front-money": N_("Front money"),
    "tender-unsuitable": N_("That tender cannot be used for this."),
    "tender-player-needed": N_("{tender}: name the player first."),
    "reference-missing": N_("{tender}: enter its reference."),
    "reference-card-number": N_(
        "That looks like a card's number, which must never be stored. Enter the approval code."
    ),
    "payment-repayment": N_("Repayment"),
    "payment-deposit": N_("Deposit"),
    "payment-return": N_("Deposit returned"),
    "payment-debt-paid": N_("Debt paid"),
    "payment-debt-collected": N_("Debt collected"),
    "purpose-repayment": N_("Markers repaid"),
    "purpose-deposit": N_("Deposits"),
    "purpose-return": N_("Deposits returned"),
    "account-marker": N_("Marker"),
    "account-repayment": N_("Repayment"),
    "account-write-off": N_("Written off"),
    "account-deposit": N_("Deposit"),
    "account-draw": N_("Drawn from front money"),
    "account-return": N_("Deposit returned"),
    "incident-repayment-reversed": N_("Repayment reversed"),
    "incident-deposit-reversed": N_("Deposit reversed"),
    "incident-return-reversed": N_("Return of a deposit reversed"),
    "incident-credit-limit": N_("Player {number}: credit limit set to {limit:money}"),
    "incident-marker-reprinted": N_("Marker {serial} reprinted"),
    "incident-vault-banked": N_(
        "Into the vault from outside: cash {cash:signed}, chips {chips:signed}"
    ),
    "marker-written-off": N_("Marker {serial} written off"),
    "marker-settled": N_("Nothing is owed on marker {serial}."),
    "marker-part-settled": N_("Marker {serial} has been repaid or written off, at least in part."),
    "account-missing": N_("Player {number} has never had credit or front money."),
    "approve-marker": N_("a marker"),
    "credit-exceeded": N_("The player has {left:money} left of a credit limit of {limit:money}."),
    "repayment-too-large": N_("The player owes only {owed:money}."),
    "front-money-short": N_("The player has only {held:money} in front money."),
    "player-has-account": N_(
        "The player owes {owed:money} and has {held:money} in front money. Settle that first."
    ),
    "alert-other-in": N_("{total:money} paid in other than in cash, in one gaming day"),
    "alert-other-out": N_("{total:money} paid out other than in cash, in one gaming day"),
    "where-vault": N_("Vault"),
    "vault-differs": N_("The vault's count differs from the journal"),
    "box-rake": N_("Rake box"),
    "box-tip": N_("Tip box"),
    "of-part": "{what} · {part}",
    "notes-unknown": N_(
        "{value:chips} is not one of the venue's notes and coins, or has a bad count."
    ),
    "notes-differ": N_("The notes and coins come to {notes:money}, and the cash to {cash:money}."),
    "notes-too-many": N_("List at most {most} notes and coins."),
}
