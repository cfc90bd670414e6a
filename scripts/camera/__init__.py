"""Training the network that reads a card's corner, on pictures that are drawn here."""
