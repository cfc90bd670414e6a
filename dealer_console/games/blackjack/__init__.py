"""Blackjack: seven boxes against the dealer, each as near to 21 as it dares."""

POSITION = 6
INITIALS = "BJ"
