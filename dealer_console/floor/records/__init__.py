"""The summaries that events are folded into."""
