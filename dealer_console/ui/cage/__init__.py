"""The cage desk and the count room."""
