"""Play without the server."""

from dealer_console.text.language import N_

SENTENCES = {
    "needs-server": N_("That waits until the server is back."),
}
