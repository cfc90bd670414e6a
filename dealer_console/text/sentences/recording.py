"""Levels of recording, counted tables and estimated ratings."""

from dealer_console.text.language import N_

SENTENCES = {
    "recording-bets": N_("Bets and cards"),
    "recording-cards": N_("Cards only"),
    "recording-counts": N_("Counts only"),
    "recording-impossible": N_("The game at {table} cannot be recorded at that level."),
    "hands-not-recorded": N_("This table records no hands. Its money goes by counts."),
    "run-from-pit": N_("{table} needs no console. A supervisor runs it under Counted tables."),
    "dealer-signs-in": N_("At {table} the dealer signs in at the table's console."),
    "not-a-dealer": N_("{name} is not a dealer."),
    "estimate-needless": N_("{table} records every bet, so nothing there is estimated."),
    "rating-running": N_("This player is being rated at this table already."),
    "rating-needs-pace": N_("A manager must first give {table} its pace and edge, under Tables."),
    "rating-too-long": N_("The time played must be from 0 to {most} minutes, the shift's length."),
    "pace-range": N_("The pace must be from 1 to {most} bets an hour."),
    "edge-range": N_("The edge must be from 0 to 100%."),
    "game-name-taken": N_("{game} is on the list of games. Choose it there."),
    "incident-rating-restated": N_("An ended rating was changed"),
    "incident-stepped-down": N_("Recording stepped down: {was} → {now}"),
}
