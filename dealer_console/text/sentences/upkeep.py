"""Doubts about the clock, missed backups, and a database that has gone back in time."""

from dealer_console.text.language import N_

SENTENCES = {
    "clock-jumped": N_(
        "This computer's clock has jumped to {shown:moment}. It should be about {kept:moment}."
    ),
    "clock-behind": N_(
        "This computer's clock says {shown:moment}, which is before the last entry."
    ),
    "clock-ahead": N_(
        "This computer's clock says {shown:moment}, over a month after the last entry."
    ),
    "clock-doubted": N_("No shift can open until a supervisor has checked this computer's clock."),
    "incident-clock": N_(
        "The clock was confirmed at {shown:moment}, when {kept:moment} was expected"
    ),
    "incident-backup-computer": N_("Daily backups are now taken on {computer}"),
    "alert-backup-missed": N_("{computer} has not taken the backup of {day:day}"),
    "alert-backup-unclaimed": N_(
        "No computer has taken the backup of {day:day}. A manager chooses one under Data."
    ),
    "alert-put-back": N_(
        "The database has gone back to an older copy. Entries made up to {until:moment} "
        "are missing: {missing}"
    ),
    "alert-put-back-own": N_("{place} has lost, from {since:moment} on: {missing}"),
    "lost-events": N_("{place}, events {first} to {last}"),
    "lost-overwritten": N_("{place}, events up to {last}"),
    "lost-more": N_("other places: {count}"),
    "lost-hand": N_("hand {first} (house {net:signed})"),
    "lost-hands": N_("hands {first} to {last} (house {net:signed})"),
    "lost-money": "{what} {amount:money} ({at})",
    "lost-other": N_("Other money"),
}
