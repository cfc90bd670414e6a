"""The window around every screen: first run, signing in, and moving between pages."""
