"""The one way in: execute a command, answer a query, announce a change."""
