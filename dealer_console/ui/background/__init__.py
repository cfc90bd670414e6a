"""Work done off the window's thread: commands, queries and their progress."""
