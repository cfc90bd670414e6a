"""The camera at a table: its set-up, and its part in play."""
