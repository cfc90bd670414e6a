"""One folder a game. Nothing imports them: `engine/games.py` finds each by its name."""
