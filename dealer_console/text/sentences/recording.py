"""Levels of recording, counted tables and estimated ratings."""

from dealer_console.text.language import N_

SENTENCES = {
    "recording-bets": N_("Bets and cards"),
    "recording-cards": N_("Cards only"),
    "recording-counts": N_("Counts only"),
    "recording-impossible": N_("The game at {table} cannot be recorded at that level."),
    "hands-not-recorded": N_("This table records no hands. Its money goes by counts."),
    "incident-stepped-down": N_("Recording stepped down: {was} → {now}"),
}
