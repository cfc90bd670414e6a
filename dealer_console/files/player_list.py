"""Matching a list of players with those on record: by card, or without one by name."""

from collections import defaultdict
from collections.abc import Iterable

from dealer_console.engine.phrase import phrase
from dealer_console.files.changes import Change, differences
from dealer_console.files.listing import Entry, code, name_key
from dealer_console.floor.core import checks
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.lookalikes import BarredNames
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.players import AddPlayer, DescribePlayer
from dealer_console.store.reader import Reader


class _Known:
    """The players on record, as the rows of one file find them."""

    def __init__(self, repository: Reader, listed_cards: set[str | None]) -> None:
        records = repository.details().values()
        self._by_card = {one.card: one for one in records if one.card}
        # Whoever the file lists by card is not also its row without one.
        self._others: defaultdict[str, list[PlayerDetails]] = defaultdict(list)
        for one in records:
            if one.card is None or one.card not in listed_cards:
                self._others[name_key(one.name)].append(one)
        self.merged = {one.id for one in repository.find(Player) if one.merged_into}

    def holder(self, entry: Entry, name: str, card: str) -> PlayerDetails | None:
        if card in self._by_card:
            return self._by_card[card]
        for namesake in self._others[name_key(name)]:
            if namesake.card and namesake.card.lstrip("0") == card:
                entry.refuse("card", phrase("cell-zeros-lost", known=namesake.card))
        return None

    def namesake(self, entry: Entry, name: str) -> PlayerDetails | None:
        """One who has no card comes first, and then one who was not merged away."""
        found = self._others[name_key(name)]
        found = [one for one in found if not one.card] or found
        found = [one for one in found if one.player_id not in self.merged] or found[:1]
        if len(found) > 1:
            entry.refuse("name", phrase("cell-namesakes"))
        return found[0] if found else None


def player_changes(repository: Reader, entries: Iterable[Entry]) -> list[Change]:
    """Empty notes leave the old ones. A record that was merged away is left alone."""
    listed = [(entry, _read(entry)) for entry in entries]
    known = _Known(repository, {new.card for _, new in listed})
    cards: dict[str, int] = {}
    names: dict[str, int] = {}
    changes, barred = [], BarredNames(repository)
    for entry, new in listed:
        old = None
        if new.card:
            entry.require_first("card", new.card, cards)
            old = known.holder(entry, new.name, new.card)
        elif entry.sound:
            entry.require_first("name", name_key(new.name), names)
            old = known.namesake(entry, new.name)
        if entry.sound and not (old and old.player_id in known.merged):
            changes.append(_change(entry.row, old, new.but(told_from=barred.like(new.name))))
    return [change for change in changes if change.new or change.differences]


def _read(entry: Entry) -> AddPlayer:
    name, card = entry.name(), entry.read("card", code, "")
    return AddPlayer(name, card or None, notes=entry.read("notes", checks.text, ""))


def _change(row: int, old: PlayerDetails | None, new: AddPlayer) -> Change:
    if old is None:
        added = differences(card=("", new.card), notes=("", new.notes))
        return Change(row, new.name, True, added, new, bool(new.told_from))
    now = old._replace(name=new.name, notes=new.notes or old.notes)
    changed = differences(name=(old.name, now.name), notes=(old.notes, now.notes))
    alike = now.name != old.name and bool({*(new.told_from or ())} - {old.player_id})
    return Change(row, now.name, False, changed, DescribePlayer(now, new.told_from), alike)
