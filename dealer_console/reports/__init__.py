"""Reports: figures first, then their PDF and JSON forms."""
