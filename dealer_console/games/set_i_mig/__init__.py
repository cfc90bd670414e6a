"""Set i mig: draw to seven and a half against a bank."""

POSITION = 3
