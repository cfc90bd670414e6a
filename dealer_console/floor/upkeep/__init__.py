"""Looking after the books themselves: their backups, and the clock that stamps them."""
