"""Hands in play: entries, take-backs, misdeals and the shoe."""
