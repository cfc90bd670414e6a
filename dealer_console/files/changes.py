"""What an import would do to one person."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from dealer_console.files.grid import folded
from dealer_console.floor.core.commands import VenueCommand
from dealer_console.text.direction import isolated
from dealer_console.text.language import N_, speaking
from dealer_console.text.say import tr

LABELS = {
    "name": N_("Name"),
    "given": N_("Given name"),
    "middle": N_("Middle name"),
    "patronymic": N_("Patronymic"),
    "family": N_("Family name"),
    "second_family": N_("Second surname"),
    "role": N_("Roles"),
    "badge": N_("Badge"),
    "card": N_("Card number"),
    "notes": N_("Notes"),
    "born": N_("Date of birth"),
    "address": N_("Address"),
    "document": N_("Identity document"),
    "expires": N_("Document valid until"),
    "checked_by": N_("Checked by"),
    "barred": N_("Barred"),
    "excluded": N_("Self-excluded"),
    "bar_reason": N_("Reason for the bar"),
    "excluded_from": N_("Self-excluded from"),
    "excluded_until": N_("Self-excluded until"),
}
"""What the window calls each field."""


class Difference(NamedTuple):
    """One field that an import would change.

    `column` is the file's. `old` is empty for someone new.
    """

    column: str
    old: str
    new: str


class Change(NamedTuple):
    """One row of a list that adds or changes somebody, and the command that does it."""

    row: int
    name: str
    new: bool
    differences: tuple[Difference, ...]
    command: VenueCommand
    like_barred: bool = False
    like_another: bool = False
    """Someone new is being barred, and may be a player on record under another spelling."""

    @property
    def details(self) -> str:
        """On one line."""
        told = (
            f"{tr(LABELS[column])}: {f'{isolated(old)} → ' if old else ''}{isolated(new)}"
            for column, old, new in self.differences
        )
        warning = [tr("The name is like a barred player's")] if self.like_barred else []
        warning += [tr("Like a player on record: merge them if they are one")] * self.like_another
        return " ".join("; ".join([*warning, *told]).split())


def differences(**columns: tuple[str | None, str | None]) -> tuple[Difference, ...]:
    """The columns that change, given each one's old and new value."""
    every = (Difference(name, old or "", new or "") for name, (old, new) in columns.items())
    return tuple(one for one in every if one.old != one.new)


def in_each(languages: Iterable[str], say: Callable[[], str]) -> Iterator[str]:
    """A word as it may be written in a file, folded."""
    for language in languages:
        with speaking(language):
            word = say()
        yield folded(word)
