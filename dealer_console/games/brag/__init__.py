"""Three Card Brag: fixed limit, with blind play and a draw."""

POSITION = 2
