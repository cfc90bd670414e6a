"""A table's console without its server: its own file, and the outbox in it."""
