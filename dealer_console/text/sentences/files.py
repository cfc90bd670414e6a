"""Imports and exports."""

from dealer_console.text.language import N_

SENTENCES = {
    "export-form": N_("This cannot be exported as {suffix}. End the file's name with: {suffixes}"),
    "import-too-large": N_("The file is larger than {megabytes} MB. Split it into several."),
    "import-too-many": N_("The file has more than {most:number} rows. Split it into several."),
    "import-not-table": N_("The file is neither CSV nor XLSX, or its encoding must be named."),
    "import-old-excel": N_(
        "The workbook is in Excel's old format, or has a password. Save it as XLSX without one."
    ),
    "import-workbook-damaged": N_("The file is damaged, or is not an XLSX workbook."),
    "import-workbook-too-large": N_(
        "The workbook holds too much. Copy the list alone into a new one."
    ),
    "import-quotes": N_(
        "Row {row}: a quotation mark is left open or out of place, or a cell is far too long."
    ),
    "import-no-header": N_("The file has no header. It needs a row with these headings: {columns}"),
    "import-no-column": N_("Row {row}: the header has no column “{column}”."),
    "import-column-twice": N_("Row {row}: the header has more than one column for “{column}”."),
    "import-name-left-out": N_(
        "Column {column} may hold a part of the names, which would be lost. Match it to a field, "
        "or choose to leave it out."
    ),
    "import-column-unknown": N_("“{column}” is not one column of the file. They are: {known}"),
    "import-field-unknown": N_("“{field}” is not a field. The fields are: {known}"),
    "import-match-hint": N_("Match a column to a field with --column HEADING=FIELD: see --help."),
    "import-passed-over": N_("Row {row} (“{words}”) is not a person, and is passed over."),
    "cell-names-differ": N_("The whole name does not agree with its parts in the other columns."),
    "import-sheet": N_("Only the sheet “{sheet}” is read."),
    "import-unused": N_("These columns are not imported: {columns}"),
    "import-fault": N_("Row {row}, column {column}: {why}"),
    "import-faults": N_("Nothing was imported. Errors to put right in the file: {faults:number}"),
    "import-counts": N_(
        "New: {added:number}. Changed: {changed:number}. Unchanged: {same:number}."
    ),
    "import-unsigned": N_(
        "Nothing was imported. Name a manager with --manager, and give the PIN at the prompt or "
        "on standard input."
    ),
    "floor-too-busy": N_(
        "Nothing was stored, because players and alerts kept changing meanwhile. "
        "Try again at a quieter time, or with a shorter list."
    ),
    "import-done": N_("The list was imported."),
    "import-done-no-pins": N_(
        "The list was imported. New staff can sign in once a manager has set their PINs."
    ),
    "cell-stray": N_(
        "This cell has no heading. If it is part of the one before, put both in quotation marks."
    ),
    "cell-repeated": N_("Row {row} has the same."),
    "cell-garbled": N_("A letter cannot be read. Save the file as UTF-8, or name its encoding."),
    "cell-error": N_("The cell shows the error {value}."),
    "cell-uncomputed": N_("The formula has no result. Open the workbook and save it again."),
    "cell-date": N_("The spreadsheet made this a date. Format it as text, and type it again."),
    "cell-digits-lost": N_(
        "The spreadsheet rounded this long number. Format it as text, and type it again."
    ),
    "cell-zeros-lost": N_(
        "This is {known} without its leading zeros. Format it as text, and type it again."
    ),
    "cell-namesakes": N_("Several players have this name. Give the card number, or merge them."),
    "role-unknown": N_("“{word}” is not a role. The roles are: {roles}"),
    "role-empty": N_("Enter a role. The roles are: {roles}"),
}
