"""Alerts: raising and acknowledging them, and what watches for them."""
