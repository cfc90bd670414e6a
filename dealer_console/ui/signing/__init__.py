"""Forms that are signed with a PIN, and one's own account."""
