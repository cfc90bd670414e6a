"""Training: simulated hands, questions about them, and each trainee's record. No journal."""
