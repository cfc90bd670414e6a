"""Matching a list of staff with the staff on record, by name."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import partial

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.files.changes import Change, differences, in_each
from dealer_console.files.grid import folded
from dealer_console.files.listing import Entry, code, name_key
from dealer_console.floor.core import checks
from dealer_console.floor.people.staff import AddStaff, ChangeStaff
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.service import queries
from dealer_console.store.reader import Reader
from dealer_console.text.language import LANGUAGES
from dealer_console.text.say import name_of


def staff_changes(repository: Reader, entries: Iterable[Entry], today: date) -> list[Change]:
    """What a list of staff would add or change.

    An empty badge leaves the old one. Nobody is renamed, deactivated or given a PIN.
    """
    staff = queries.staff(repository).values()
    by_name = {name_key(one.name): one for one in staff}
    by_badge = {one.badge: one for one in staff if one.badge}
    by_number = {str(one.number): one for one in staff}
    managers = {one.id for one in staff if one.can_sign and Role.MANAGER in one.roles}
    words = {w: role for role in Role for w in in_each(LANGUAGES, partial(name_of, "role", role))}
    names: dict[str, int] = {}
    badges: dict[str, int] = {}
    changes = []
    for entry in entries:
        name = entry.name()
        roles: tuple[Role, ...] = entry.read("role", partial(_roles, words), ())
        badge = entry.read("badge", code, "")
        entry.require_first("name", name_key(name), names)
        entry.require_first("badge", badge, badges)
        old = by_name.get(name_key(name))
        if name and (holder := by_badge.get(badge)) and holder is not old:
            entry.refuse("badge", phrase("badge-taken", badge=badge, name=holder.name))
        if name and (holder := by_number.get(badge)) and holder is not old:
            entry.refuse("badge", phrase("badge-is-number", badge=badge, name=holder.name))
        if old and old.badge and badge and badge != old.badge and badge == old.badge.lstrip("0"):
            entry.refuse("badge", phrase("cell-zeros-lost", known=old.badge))
        if old and roles and Role.MANAGER not in roles:
            if managers == {old.id}:
                entry.refuse("role", phrase("last-manager", name=old.name))
            managers.discard(old.id)
        if entry.sound:
            changes.append(_change(entry.row, old, name, roles, badge or None))
    return [change for change in changes if change.differences]


def _roles(words: Mapping[str, Role], cell: str) -> tuple[Role, ...]:
    found = set()
    for word in filter(str.strip, re.split("[,;/+|&\n]", checks.text(cell, checks.MAX_NAME))):
        if folded(word) not in words:
            raise Illegal("role-unknown", word=word.strip(), roles=_named(Role))
        found.add(words[folded(word)])
    if not found:
        raise Illegal("role-empty", roles=_named(Role))
    return tuple(role for role in Role if role in found)


def _named(roles: Iterable[Role]) -> str:
    return ", ".join(name_of("role", role) for role in roles)


def _change(
    row: int, old: Staff | None, name: str, roles: tuple[Role, ...], badge: str | None
) -> Change:
    if old is None:
        added = differences(role=("", _named(roles)), badge=("", badge))
        return Change(row, name, True, added, AddStaff(name, roles, badge))
    badge = badge or old.badge
    changed = differences(role=(_named(old.roles), _named(roles)), badge=(old.badge, badge))
    command = ChangeStaff(old.id, old.name, roles, badge, old.language, old.active)
    return Change(row, old.name, False, changed, command)
