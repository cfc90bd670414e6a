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
    "store-older": N_(
        "The database at {place} has the older format {version}. "
        "Its owner must first run “dealer-console migrate”."
    ),
    "upgrade-unsound": N_(
        "The database at {place} cannot be upgraded, and was left as it is. Restore a backup. "
        "Its journal is at fault: {first}"
    ),
    "store-url": N_(
        "That is not a PostgreSQL address. Write it as postgresql://user@host/database, "
        "with any @ in a password as %40."
    ),
    "store-cannot-open": N_("{place} cannot be opened. Check the folder and its permissions."),
    "store-busy": N_("The database at {place} is held by another program."),
    "store-unreachable": N_("The database server at {place} cannot be reached."),
    "store-crowded": N_(
        "The server at {place} has too many connections. Close a console, or raise max_connections."
    ),
    "store-standby": N_("Only a standby answers at {place}. Promote it, or start the main server."),
    "store-tls-none": N_("The server at {place} does not offer TLS, which the address requires."),
    "store-tls-root": N_(
        "This computer has no root certificate to check {place} with. "
        "Name its file with sslrootcert in the address."
    ),
    "store-tls-name": N_(
        "The certificate of the server at {place} is for another name. "
        "Use the name on the certificate in the address."
    ),
    "store-tls-untrusted": N_(
        "The certificate of the server at {place} has expired, "
        "or was not signed by this computer's root certificate."
    ),
    "store-login": N_("The server at {place} refused the user name or password."),
    "store-unknown": N_("The server at {place} has no such database or user."),
    "store-denied": N_("This database user may not do that at {place}."),
    "store-no-role": N_("{place} has no PostgreSQL role called {role}."),
    "store-role-owns": N_("The role {role} can change the schema. Give the consoles another."),
    "store-encoding": N_("The database's encoding is {encoding}. Create it with UTF8."),
    "store-full": N_("Not stored: the disk of {place} is full."),
    "store-disk": N_("Not stored: the disk of {place} has failed or is full."),
    "store-read-only": N_("Not stored: {place} is read-only."),
    "store-failed": N_("The database at {place} failed ({detail}). Nothing was changed."),
    "store-row-unreadable": N_("A stored row ({kind}) cannot be read. Run “verify”."),
    "store-event-unknown": N_(
        "The journal has an event ({kind}, version {version}) from a newer Dealer Console."
    ),
    "backup-unsound": N_("The backup in {path} does not verify: {first}"),
    "backup-automatic-failed": N_("The automatic backup failed. Tell a manager. {why}"),
    "restore-exists": N_("{place} already exists, and a restore never overwrites."),
    "rebuild-journal": N_("The summaries cannot be rebuilt, as the journal is at fault: {first}"),
    "verify-hash-form": N_("A hash is at least 16 of the characters 0-9 and a-f."),
    "fault-in": "{stream}: {what}",
    "fault-at": N_("{stream}, event {number}: {what}"),
    "stream-venue": N_("Venue"),
    "fault-file": N_("The database file is damaged: {detail}"),
    "fault-changed": N_(
        "the event or its transfers were changed, or it was put here from elsewhere"
    ),
    "fault-removed": N_("the event was removed, and with it those up to {last}"),
    "fault-removed-one": N_("the event was removed"),
    "fault-inserted": N_("the event was inserted"),
    "fault-unchained": N_("it does not follow the event before it: one was rewritten or moved"),
    "fault-head": N_("the stream's head does not match its last event"),
    "fault-unreadable": N_("the event cannot be read or booked"),
    "fault-stray-transfer": N_("a transfer belongs to no event"),
    "fault-unbalanced": N_("its transfers leave {amount:money} in the pot"),
    "fault-entries": N_("hand {hand} was settled from other entries than those in the journal"),
    "fault-paid": N_("its transfers are not those of the outcome of hand {hand}"),
    "fault-person": N_("it names a person who does not exist"),
    "fault-summary-changed": N_("the summary “{kind} {key}” disagrees with the journal"),
    "fault-summary-missing": N_("the summary “{kind} {key}” is missing"),
    "fault-summary-extra": N_("the summary “{kind} {key}” has no basis in the journal"),
    "fault-slip-serial": N_("slip {serial} stands where slip {expected} should"),
    "fault-transit": N_("The ledger has {ledger:money} in transit, and the slips {slips:money}."),
    "fault-pin-missing": N_("The PIN of {name} is missing."),
    "fault-recovery-missing": N_("The recovery code is missing."),
    "fault-pin-extra": N_("There is a PIN that the journal never set ({person})."),
    "fault-details-missing": N_("The details of player {number} are missing."),
    "fault-details-extra": N_("There are details of a player who does not exist ({player})."),
    "fault-hash": N_("No event has the hash {hash}: the journal was cut short or rewritten."),
    "notice-engine": N_("today's engine settles hand {hand} differently; what was paid stands"),
    "notice-triggers": N_("The triggers that keep the journal append-only have been removed."),
    "preferences-unreadable": N_("The settings in {path} cannot be read. Mend or delete the file."),
    "preferences-unwritable": N_("The settings cannot be saved to {path}."),
    "write-no-folder": N_("Cannot write {path}: there is no such folder."),
    "write-is-folder": N_("Cannot write {path}: it is a folder or a device, not a file."),
    "write-over-database": N_("Cannot write {path}: it is a live database."),
    "write-full": N_("Cannot write {path}: the disk is full."),
    "write-denied": N_("Cannot write {path}: permission denied."),
    "write-failed": N_("Cannot write {path}: {why}."),
}
