"""Touch and change: one bet, card or other entry of a hand, at the table and in a ruling."""
