"""The cage: its shifts, its counter, slips and the count room."""
