"""Staff and players, and who may do what."""
