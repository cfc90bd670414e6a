"""Importing staff or players: first a plan to look at, then all of it or none."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.files.changes import Change
from dealer_console.files.grid import folded
from dealer_console.files.headings import NAME_FIELDS, SPARE_FIELDS, usual_headings
from dealer_console.files.listing import Entry, Fault, Listing
from dealer_console.files.matching import LEFT_OUT, Matching, UnmatchedList
from dealer_console.files.player_list import player_changes
from dealer_console.files.read_listing import read_list
from dealer_console.files.spare_columns import without_unreadable
from dealer_console.files.staff_list import staff_changes
from dealer_console.floor.core.commands import Actor, CommandContext, VenueCommand
from dealer_console.floor.people.authority import MANAGER, require
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.service import queries
from dealer_console.service.at_length import store_at_length
from dealer_console.service.service import Service
from dealer_console.store.reader import Reader


class ImportKind(NamedTuple):
    """How one kind of list, staff or players, is imported."""

    required: tuple[str, ...]
    fields: tuple[str, ...]
    most: int
    """Rows in one file."""
    together: int
    """Rows in one command. A new staff number depends on those already stored."""
    match: Callable[[Reader, Iterable[Entry], date], list[Change]]


_PLAYER_FIELDS = (*NAME_FIELDS, "card", "notes", *SPARE_FIELDS)
KINDS = {
    "staff": ImportKind(("name", "role"), (*NAME_FIELDS, "role", "badge"), 500, 1, staff_changes),
    "players": ImportKind(("name",), _PLAYER_FIELDS, 10_000, 200, player_changes),
}
BY_HEADINGS = Matching()


class ImportPlan(NamedTuple):
    """What a file would change. With any fault, it changes nothing."""

    what: str
    listing: Listing
    at: datetime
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


def read_import(
    what: str, path: Path, encoding: str | None = None, matching: Matching = BY_HEADINGS
) -> tuple[UnmatchedList, list[str]]:
    """A file's list, and each column's field as far as the headings and the user tell."""
    kind = KINDS[what]
    for field in set(matching.columns.values()) - {*kind.fields, LEFT_OUT}:
        known = ", ".join((*kind.fields, LEFT_OUT))
        raise Unreadable("import-field-unknown", field=field, known=known)
    usual = usual_headings(kind.fields)
    headings = {word: one.field for word, one in usual.items()}
    headings |= {folded(word): one for word, one in matching.columns.items() if len(word) > 2}
    headings.pop("", None)
    found = read_list(path, headings, kind.most, encoding, headed=matching.headed)
    return found, found.fields(usual, matching.columns)


def plan_import(
    service: Service,
    what: str,
    path: Path,
    encoding: str | None = None,
    matching: Matching = BY_HEADINGS,
) -> ImportPlan:
    found, fields = read_import(what, path, encoding, matching)
    listing = found.listing(fields, KINDS[what].required, matching.columns.values())
    return service.query(plan_listing, what, listing, service.now())


def plan_listing(repository: Reader, what: str, listing: Listing, now: datetime) -> ImportPlan:
    faults: list[Fault] = []
    changes = KINDS[what].match(
        repository, listing.entries(faults), queries.venue(repository).gaming_day(now)
    )
    faults.sort(key=lambda one: one[:2])
    if fewer := without_unreadable(listing, faults):
        return plan_listing(repository, what, fewer, now)
    return ImportPlan(what, listing, now, changes, faults)


class _Import(VenueCommand):
    commands: tuple[VenueCommand, ...]

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        for command in self.commands:
            command.decide(context)


def carry_out(service: Service, plan: ImportPlan, manager: Actor) -> None:
    """Store an import in one transaction, if it would still change just what the plan shows."""
    if plan.faults:
        raise Illegal("import-faults", faults=len(plan.faults))
    commands, step = [change.command for change in plan.changes], KINDS[plan.what].together
    # A manager who gives up the role must do so last.
    commands.sort(key=lambda one: isinstance(one, ChangeStaff) and one.staff_id == manager.staff_id)

    def give(rehearsing: Service) -> None:
        if rehearsing.query(plan_listing, plan.what, plan.listing, plan.at) != plan:
            raise Illegal("stale")
        for start in range(0, len(commands), step):
            rehearsing.execute(_Import(tuple(commands[start : start + step])), manager)

    store_at_length(service, give)
