"""The pit: the floor at a glance, hands replayed, disputes and alerts."""
