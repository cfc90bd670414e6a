"""Play without the server."""

from dealer_console.text.language import N_

SENTENCES = {
    "needs-server": N_("That waits until the server is back."),
    "slip-needs-server": N_(
        "Slips wait until the server is back. Write one on paper meanwhile, and enter it then."
    ),
    "server-lost-unanswered": N_(
        "The server was lost before it answered. When it is back, look whether this was stored."
    ),
    "alone-too-long": N_(
        "This console may play without the server for {hours} h, and that time is up. "
        "Call a supervisor, and keep the rest on paper."
    ),
    "pin-not-here": N_(
        "Without the server, only those who have signed at this console in the last {days} days "
        "can sign."
    ),
    "call-unheard": N_("The pit cannot see your call. Call a supervisor aloud."),
    "copy-unkept": N_("This console will not be able to play without the server. {why}"),
    "outbox-undelivered": N_(
        "What was entered without the server is safe here, but could not be delivered. {why}"
    ),
    "outbox-held": N_("What was entered without the server is held for a supervisor. {why}"),
    "alert-held": N_("{table}: play from without the server is held. {why}"),
    "alert-offline-refused": N_(
        "{table}: an entry made without the server is booked, though it would have been "
        "refused. {why}"
    ),
    "alert-offline-card": N_(
        "Added without the server, with the card of player {number}. "
        "If they are one person, merge them."
    ),
    "incident-offline": N_(
        "Played without the server for {minutes} min (hands: {hands}; payments: {payments})"
    ),
    "incident-offline-doubtful": N_(
        "Played without the server for {minutes} min (hands: {hands}; payments: {payments}). "
        "The computer was restarted, so the times are doubtful"
    ),
    "incident-offline-held": N_("{what}. More was held for a supervisor. {why}"),
    "incident-held-booked": N_("Booked from the held list: {what}"),
    "incident-held-aside": N_("Set aside from the held list: {what}"),
    "held-with-note": "{what} · {note}",
    "held-closed": N_("The table was closed meanwhile."),
    "held-opened": N_("The table was opened meanwhile."),
    "held-counted": N_("The tray was counted meanwhile."),
    "held-outage": N_("A gap was recorded meanwhile."),
    "held-taken-over": N_("The table was taken over meanwhile."),
    "held-voided": N_("Its hand was voided meanwhile."),
    "held-frozen": N_("Its hand was frozen or released meanwhile."),
    "held-played": N_("The server has entries that the console had not seen."),
    "held-history": N_("The server has lost entries that the console had seen."),
    "held-refused": N_("The server refused an entry. {why}"),
    "held-pays-otherwise": N_("It would not pay what the dealer was shown."),
    "held-unreadable": N_("This version of the program cannot read it."),
    "held-decided": N_("Someone has booked this or set it aside already."),
    "held-no-money": N_("These entries moved no money. They can only be set aside."),
    "held-hand": N_("Hand {number}"),
    "held-buy-in": N_("Buy-in"),
    "held-tip": N_("Tip"),
    "held-notes": N_("Other entries"),
    "held-note-void": N_("Hand {hand} was voided"),
    "held-note-unfinished": N_("Hand {hand} was not finished"),
    "held-note-seated": N_("A player took seat {seat}"),
    "held-note-left": N_("The player left seat {seat}"),
    "held-note-dealer": N_("{name} signed in to deal"),
    "held-note-dispute": N_("A dispute was raised"),
    "held-note-shoe": N_("New shoe"),
    "held-note-call": N_("A supervisor was called"),
}
