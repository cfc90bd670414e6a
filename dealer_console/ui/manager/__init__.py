"""The manager's pages: staff, tables, settings and data."""
