"""How long anyone waits for a database, and how much of it one console may hold."""

CONNECTIONS = 2
"""What a console keeps open. Forty-five consoles fit PostgreSQL's default of 100."""

CONNECTION_WAIT_SECONDS = 0.25
"""If both stay in use for this long, another is opened for one transaction."""

ANSWER_SECONDS = 2.3
"""A server that is silent for this long is lost."""

CLOSING_SECONDS = 0.5
"""The same for a console that is closing, if none of its connections has heard anything."""

LONG_ANSWER_SECONDS = 600.0
"""The same in the middle of a query or of upkeep, where one statement may be much work."""

LOCK_SECONDS = 1.0
"""One try for a lock. It ends well before a wait could be taken for silence."""

IDLE_SECONDS = 3.0
"""The server ends a writer that holds its locks for this long without a word."""

SCRIPT_PATIENCE = 15.0
FILE_PATIENCE = 0.5
SERVER_PATIENCE = IDLE_SECONDS + LOCK_SECONDS
"""How long a writer tries again for its locks. A console on a file says soon that it is held up;
one on a server outwaits a frozen console."""
