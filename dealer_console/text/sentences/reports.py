"""Why a report cannot be made or printed, and the lines of a cage shift."""

from dealer_console.text.language import N_

SENTENCES = {
    "purpose-issue": N_("The vault, and tables' first openers"),
    "purpose-buy-in": N_("Buy-ins"),
    "purpose-cash-out": N_("Cash-outs"),
    "purpose-fill": N_("Fills"),
    "purpose-credit": N_("Credits"),
    "purpose-ruling": N_("Rulings"),
    "report-none-closed": N_(
        "No such shift has closed yet. Choose a gaming day for an interim report."
    ),
    "report-table-unknown": N_("There is no table “{name}”. The tables are: {known}."),
    "report-period-unknown": N_("There is no period “{name}”. The periods are: {known}."),
    "report-days-backwards": N_("The first day, {first:day}, is after the last, {last:day}."),
    "report-days-too-many": N_("A report can cover at most {most:number} days."),
    "report-print-none": N_("This computer has no printer. Add one, or save a PDF."),
    "report-print-range": N_("Choose pages from 1 to {pages:number}, and at least one copy."),
    "report-print-failed": N_("The printer did not take the pages. Check it, or save a PDF."),
}
