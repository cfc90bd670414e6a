"""Opening the console, and the manager's forms."""

from dealer_console.text.language import N_

SENTENCES = {
    "display-missing": N_(
        "There is no display to open the console on. The other commands need none: see --help."
    ),
    "display-library": N_("The window needs a library that is not installed: {detail}"),
    "display-failed": N_("The display “{display}” cannot be opened."),
    "consoles-unnamed": N_("No console can start, because {path} cannot be written to."),
    "table-unknown": N_("There is no table called {name}."),
    "period-day": N_("Day"),
    "period-swing": N_("Swing"),
    "period-night": N_("Night"),
    "venue-not-there": N_(
        "There is no venue in {place}. To move this one there, restore a backup into it first."
    ),
    "pin-differs": N_("The two PINs differ. Type them again."),
    "field-bad": N_("{field}: {why}"),
    "field-empty": N_("This cannot be left empty."),
    "work-stopped": N_("Stopped before the end."),
    "time-form": N_("Write a time like 06:00."),
}
