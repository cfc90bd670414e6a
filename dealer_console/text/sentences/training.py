"""What training says in more than one game."""

from dealer_console.text.language import N_

SENTENCES = {
    "training-unreadable": N_("The training record at {path} cannot be read."),
    "training-unwritable": N_("Answers are not being kept, because {path} cannot be written."),
    "training-both": "{first} {second}",
    "training-ask-call": N_("What is the call?"),
    "training-ask-pay": N_("{who}: how much do you pay?"),
    "training-ask-take": N_("{who}: how much do you take?"),
    "training-rule-stake": N_("The stake is {amount:chips}."),
}
