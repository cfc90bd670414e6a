"""Play that a console took without the server: booking it later, or holding it."""
