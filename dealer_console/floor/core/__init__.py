"""What every subject of the floor is built from: commands, events, records and the ledger."""
