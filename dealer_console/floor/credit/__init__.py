"""Players' accounts with the house: credit limits, markers and front money."""
