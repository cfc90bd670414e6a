"""The venue: its settings, its calendar and its results."""
