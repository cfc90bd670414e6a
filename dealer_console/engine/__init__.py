"""The rules of the games. Pure: no Qt, no SQL, no clock, no randomness."""
