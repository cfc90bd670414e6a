"""Finding players, and their records."""
