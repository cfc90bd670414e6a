"""The auditor's signature on a gaming day, and what touches the day afterwards."""
