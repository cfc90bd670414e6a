"""The manager's page of reports."""

_USUAL_DAYS, _PAUSE_MILLISECONDS, _SIDE = 7, 350, 250
