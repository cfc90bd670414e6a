"""From a dealer's keys and touches to entries, in any game."""
