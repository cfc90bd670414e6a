"""Dealer Console: runs a casino's table games and accounts for every chip."""

__version__ = "1.0.0"
