"""Training at the console: a hand is dealt, and the trainee answers before it is shown."""
