"""What training says in more than one game."""

from dealer_console.text.language import N_

SENTENCES = {
    "training-unreadable": N_("The training record at {path} cannot be read."),
    "training-unwritable": N_("Answers are not being kept, because {path} cannot be written."),
    "training-both": "{first} {second}",
    "training-ask-call": N_("What is the call?"),
    "training-ask-pay": N_("{who}: how much do you pay?"),
    "training-ask-take": N_("{who}: how much do you take?"),
    "training-ask-draw": N_("{who}: what is the call?"),
    "training-must-draw": N_("Must draw"),
    "training-must-stand": N_("Must stand"),
    "training-natural": N_("Natural"),
    "training-wins": N_("Wins"),
    "training-loses": N_("Loses"),
    "training-kind-winner-two": N_("The result on two cards"),
    "training-kind-winner-three": N_("The result after a third card"),
    "training-kind-call-natural": N_("Calling a natural"),
    "training-ask-winner": N_("Who wins?"),
    "training-push": N_("Push"),
    "training-kind-pay-even": N_("Paying even money"),
    "training-rule-stake": N_("The stake is {amount:chips}."),
}
