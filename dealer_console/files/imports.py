"""Importing staff or players: first a plan to look at, then all of it or none."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.files.changes import LABELS, Change, in_each
from dealer_console.files.listing import Entry, Fault, Listing
from dealer_console.files.player_list import player_changes
from dealer_console.files.read_listing import read_listing
from dealer_console.files.staff_list import staff_changes
from dealer_console.floor.core.commands import Actor, CommandContext, VenueCommand
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import MANAGER, require
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.service import queries
from dealer_console.service.service import Service
from dealer_console.store.reader import Reader
from dealer_console.text.language import language
from dealer_console.text.say import tr


class ImportKind(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...]
    most: int
    """Rows in one file."""
    together: int
    """Rows in one command. A new staff number depends on those already stored."""
    match: Callable[[Reader, Iterable[Entry], Sequence[str]], list[Change]]


KINDS = {
    "staff": ImportKind(("name", "role"), ("badge",), 500, 1, staff_changes),
    "players": ImportKind(("name",), ("card", "notes"), 10_000, 200, player_changes),
}
_ALSO_CALLED = {
    "name": ("fullname",),
    "badge": ("badgenumber", "badgeno", "badgeid"),
    "card": ("cardno", "cardid"),
    "notes": ("note",),
}


class ImportPlan(NamedTuple):
    """What a file would change. With any fault, it changes nothing."""

    what: str
    listing: Listing
    languages: tuple[str, ...]
    changes: list[Change]
    faults: list[Fault]

    @property
    def added(self) -> int:
        return sum(change.new for change in self.changes)

    @property
    def summary(self) -> Phrase:
        if self.faults:
            return phrase("import-faults", faults=len(self.faults))
        added, changed = self.added, len(self.changes) - self.added
        same = len(self.listing.rows) - len(self.changes)
        return phrase("import-counts", added=added, changed=changed, same=same)

    @property
    def outcome(self) -> Phrase:
        """What to say once it is done."""
        return phrase(
            "import-done-no-pins" if self.what == "staff" and self.added else "import-done"
        )


def plan_import(service: Service, what: str, path: Path, encoding: str | None = None) -> ImportPlan:
    """Headings and roles may be in English, in the venue's language or in the one spoken."""
    kind = KINDS[what]
    languages = tuple(dict.fromkeys((service.query(queries.venue).language, language(), "en")))
    headings = {
        word: column
        for column in (*kind.required, *kind.optional)
        for label in [in_each(languages, partial(tr, LABELS[column]))]
        for word in (*label, *_ALSO_CALLED.get(column, ()), column)
    }
    listing = read_listing(path, headings, kind.required, kind.most, encoding)
    return service.query(_plan, what, listing, languages)


def _plan(
    repository: Reader, what: str, listing: Listing, languages: tuple[str, ...]
) -> ImportPlan:
    faults: list[Fault] = []
    changes = KINDS[what].match(repository, listing.entries(faults), languages)
    return ImportPlan(what, listing, languages, changes, sorted(faults, key=lambda one: one[:2]))


class _Import(VenueCommand):
    commands: tuple[VenueCommand, ...]

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        for command in self.commands:
            command.decide(context)


def carry_out(service: Service, plan: ImportPlan, manager: Actor) -> None:
    """In one transaction, and only if the file would still change just what the plan shows."""
    if plan.faults:
        raise Illegal("import-faults", faults=len(plan.faults))
    commands, step = [change.command for change in plan.changes], KINDS[plan.what].together
    # A manager who gives up the role must do so last.
    commands.sort(key=lambda one: isinstance(one, ChangeStaff) and one.staff_id == manager.staff_id)
    with service.batch([VENUE]):
        if service.query(_plan, plan.what, plan.listing, plan.languages) != plan:
            raise Illegal("stale")
        for start in range(0, len(commands), step):
            service.execute(_Import(tuple(commands[start : start + step])), manager)
