"""Imports and exports."""

from dealer_console.text.language import N_

SENTENCES = {
    "export-form": N_("This cannot be exported as {suffix}. Name the file with: {suffixes}"),
}
