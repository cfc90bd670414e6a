"""The events of backups and of the clock, which a practice floor never has by itself."""

from dealer_console.floor.upkeep.backups import NameBackupComputer, RecordBackup, SeeToBackup
from dealer_console.floor.upkeep.clock import ConfirmClock
from dealer_console.service.local_clock import JUMP, Doubt


def upkeep_commands(now):
    """For a manager to give."""
    told = Doubt("jumped", now, now - JUMP).told("UTC", "incident-clock")
    return (
        NameBackupComputer("Office"),
        SeeToBackup(now.date(), "Office", back_office=True, sole=False),
        RecordBackup(now.date(), "Office"),
        ConfirmClock(now, {}, told),
    )
