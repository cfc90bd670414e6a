"""Tables whose bets are not recorded, as one supervisor runs them from the pit."""
