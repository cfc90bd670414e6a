"""What each of the venue's settings is called, and why one cannot be changed."""

from typing import Literal

from dealer_console.text.language import N_

Kind = Literal["money", "number", "comparison"]

GROUPS: dict[str, dict[str, tuple[str, Kind]]] = {
    N_("Counts and rulings"): {
        "variance": (N_("A variance needs a reason above"), "money"),
        "hand_change": (N_("Changes to a hand need a supervisor above"), "money"),
        "inspector_ruling": (N_("An inspector rules up to"), "money"),
        "pit_boss_ruling": (N_("A pit boss rules up to"), "money"),
        "regulator_notice": (N_("Notice to the regulator from"), "money"),
    },
    N_("A player's cash in one gaming day"): {
        "cash_logged": (N_("Logged from"), "money"),
        "cash_reportable": (N_("Reporting amount"), "money"),
        "reportable_inclusive": (N_("Reportable when"), "comparison"),
        "retention_years": (N_("Logged players are kept for, years"), "number"),
        "identity_from": (N_("Identity checked from (0: never)"), "money"),
        "least_age": (N_("Least age"), "number"),
        "smallest_note": (N_("Smallest banknote"), "money"),
        "ticket_per": (N_("One ticket for each"), "money"),
        "minimal_cashed_percent": (N_("Minimal play: cashed from, %"), "number"),
        "minimal_wagered_percent": (N_("Minimal play: wagered under, %"), "number"),
    },
    N_("Large amounts"): {
        "cash_out_supervised": (N_("A cash-out needs a supervisor above"), "money"),
        "other_tenders_logged": (N_("Payments not in cash: alert from"), "money"),
        "just_under_percent": (N_("Just under a threshold: within, %"), "number"),
        "just_under_times": (N_("Just under a threshold: times"), "number"),
        "just_under_minutes": (N_("Just under a threshold: in minutes"), "number"),
    },
    N_("Theoretical win"): {
        "players_mistakes": (N_("Players' mistakes add to the edge, %"), "money"),
    },
    N_("Alerts at the tables"): {
        "float_low_percent": (N_("Float under its level, %"), "number"),
        "float_high_percent": (N_("Float over its level, %"), "number"),
        "transit_minutes": (N_("Slip in transit, minutes"), "number"),
        "offline_hours": (N_("Play without the server, hours"), "number"),
        "take_backs_least": (N_("Take-backs: at least"), "number"),
        "take_backs_times": (N_("Take-backs: times the others' rate"), "number"),
    },
    N_("Camera"): {
        "picture_days": (N_("Hands' pictures are kept for, days"), "number"),
    },
}
"""The thresholds, as the settings page groups them."""

_OTHERS = {
    "name": N_("Venue's name"),
    "zone": N_("Time zone"),
    "currency": N_("Currency"),
    "chips": N_("Chips"),
    "language": N_("The venue's language"),
    "paper": N_("Paper"),
    "day_starts": N_("The gaming day starts at"),
    "periods": N_("Periods, and when each starts"),
    "small_venue": N_("Small venue"),
    "slips_need_runner": N_("Security signs slips as the runner"),
    "idle_lock_minutes": N_("Sign out when idle for, minutes"),
    "backups_kept": N_("Daily backups kept"),
    "notes": N_("Notes and coins"),
    "practice": N_("PRACTICE"),
}
_CAPTIONS = {name: (caption, "number") for name, caption in _OTHERS.items()} | {
    name: named for group in GROUPS.values() for name, named in group.items()
}

SENTENCES = {
    **{f"setting-{name}": caption for name, (caption, _) in _CAPTIONS.items()},
    **{
        f"setting-value-{name}": "{value:money}" if kind == "money" else "{value:number}"
        for name, (_, kind) in _CAPTIONS.items()
    },
    "setting-changed": "{name}: {old} → {new}",
    "setting-changes": "{first}; {rest}",
    "setting-chip": "{value:chips} ({colour})",
    "setting-plaque": N_("plaque {value:chips} ({colour})"),
    "setting-value-notes": "{value:chips}",
    "setting-list": "{first}, {rest}",
    "setting-on": N_("on"),
    "setting-off": N_("off"),
    "setting-amount-or-more": N_("The amount or more"),
    "setting-over-amount": N_("Over the amount"),
    "mistakes-too-many": N_("Players' mistakes are a percentage from 0 to 100."),
    "currency-decimals": N_(
        "{currency} has more than two decimals. Amounts are kept to two, so its smallest coins "
        "could not be recorded."
    ),
    "chip-fraction": N_("{currency} has no decimals. Remove or change the chip of {chip:money}."),
    "cash-fraction": N_("{currency} has no decimals, so {amount:money} cannot be counted."),
    "currency-in-use": N_(
        "The books already hold amounts in {old}, which would print as {new}. For another "
        "currency, set up a new venue."
    ),
    "day-would-move": N_(
        "This would move the present moment from the gaming day of {old:day} to that of "
        "{new:day}, and split players' totals. Make the change at an hour that is in the same "
        "gaming day either way."
    ),
    "day-would-end": N_(
        "This would end the gaming day early, and split the totals of those who have already "
        "bought or cashed chips. Make the change before a gaming day's first sale."
    ),
    "chip-may-be-held": N_(
        "{place} is open and may hold chips of {chip:chips}, which could then not be counted. "
        "Close it first."
    ),
    "chip-still-held": N_(
        "{place} closed with chips of {chip:chips}, which could then not be counted. Send them "
        "back, and close without them first."
    ),
}
