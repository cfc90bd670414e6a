"""The journal and its summaries, on SQLite or PostgreSQL."""
