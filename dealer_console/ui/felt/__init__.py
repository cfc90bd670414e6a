"""Felts: read-only drawings of a table, for the dealer, the pit, replays and training."""
