"""What is said of practice databases."""

from dealer_console.text.language import N_

SENTENCES = {
    "practice-has-data": N_(
        "The database at {place} already has data, and was left as it is. Name a new one."
    ),
}
