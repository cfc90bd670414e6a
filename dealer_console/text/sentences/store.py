"""What goes wrong with databases and files."""

from dealer_console.text.language import N_

SENTENCES = {
    "store-missing": N_("There is no database at {place}."),
    "store-empty": N_("The database at {place} is empty."),
    "store-foreign": N_(
        "The database at {place} belongs to another program. It was left as it is."
    ),
    "store-not-database": N_("{place} is not a database. It was left as it is."),
    "store-damaged": N_("The database at {place} is damaged. Restore a backup."),
    "store-newer": N_(
        "The database at {place} has format {version}, from a newer Dealer Console. "
        "Upgrade this computer. The database was left as it is."
    ),
    "store-url": N_(
        "That is not a PostgreSQL address. Write it as postgresql://user@host/database, "
        "with any @ in a password as %40."
    ),
    "store-cannot-open": N_("{place} cannot be opened. Check the folder and its permissions."),
    "store-busy": N_("The database at {place} is held by another program."),
    "store-unreachable": N_("The database server at {place} cannot be reached."),
    "store-login": N_("The server at {place} refused the user name or password."),
    "store-unknown": N_("The server at {place} has no such database or user."),
    "store-denied": N_("This database user may not do that at {place}."),
    "store-full": N_("Not stored: the disk of {place} is full."),
    "store-disk": N_("Not stored: the disk of {place} has failed or is full."),
    "store-read-only": N_("Not stored: {place} is read-only."),
    "store-failed": N_("The database at {place} failed ({detail}). Nothing was changed."),
    "store-row-unreadable": N_("A stored row ({kind}) cannot be read. Run “verify”."),
    "store-event-unknown": N_(
        "The journal has an event ({kind}, version {version}) from a newer Dealer Console."
    ),
    "preferences-unreadable": N_("The settings in {path} cannot be read. Mend or delete the file."),
    "preferences-unwritable": N_("The settings cannot be saved to {path}."),
    "write-no-folder": N_("Cannot write {path}: there is no such folder."),
    "write-is-folder": N_("Cannot write {path}: it is a folder or a device, not a file."),
    "write-full": N_("Cannot write {path}: the disk is full."),
    "write-denied": N_("Cannot write {path}: permission denied."),
    "write-failed": N_("Cannot write {path}: {why}."),
}
