"""Matching a list of players with those on record: by card, or without one by name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cached_property, partial

from dealer_console.engine.phrase import Illegal, Refusal, phrase
from dealer_console.files.bar_list import ListAndBar, ListedBars
from dealer_console.files.changes import Change, differences
from dealer_console.files.listing import Entry, code, name_key
from dealer_console.floor.core import checks
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.person_marks import card_mark
from dealer_console.floor.people import identity
from dealer_console.floor.people.lookalikes import Lookalikes, barred_names
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.players import AddPlayer, DescribePlayer
from dealer_console.service import queries
from dealer_console.store.reader import Reader


class _Known:
    """The players on record, as the rows of one file find them."""

    def __init__(self, repository: Reader, listed_cards: set[str | None]) -> None:
        self._details = repository.details()
        records = self._details.values()
        self._by_mark = {own: one for one in records for own in one.marks.split()}
        self._by_card = {one.card: one for one in records if one.card}
        # Whoever the file lists by card is not also its row without one.
        self._others: defaultdict[str, list[PlayerDetails]] = defaultdict(list)
        for one in records:
            if one.card is None or one.card not in listed_cards:
                self._others[name_key(one.name)].append(one)
        self.players = {one.id: one for one in repository.find(Player)}
        self.merged = {key for key, one in self.players.items() if one.merged_into}

    @cached_property
    def lookalikes(self) -> Lookalikes:
        return Lookalikes(self._details)

    def holder(self, entry: Entry, name: str, card: str) -> PlayerDetails | None:
        if card in self._by_card:
            return self._by_card[card]
        if marked := self._by_mark.get(card_mark(card)):
            return marked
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


def player_changes(repository: Reader, entries: Iterable[Entry], today: date) -> list[Change]:
    """What a list of players would add or change. An empty cell leaves what is on record.

    A record that was merged away, or erased, is left alone; but a bar still reaches its player.
    """
    staff = queries.staff(repository).values()
    checkers = {key: one.id for one in staff for key in (str(one.number), name_key(one.name))}
    listed = [(entry, _read(entry, checkers, today), ListedBars.read(entry)) for entry in entries]
    known = _Known(repository, {new.card for _, new, _ in listed})
    barred, named = barred_names(repository, today), {one.id: one.name for one in staff}
    cards: dict[str, int] = {}
    names: dict[str, int] = {}
    changes = []
    for entry, new, bars in listed:
        old = None
        if new.card:
            entry.require_first("card", new.card, cards)
            old = known.holder(entry, new.name, new.card)
        elif entry.sound:
            entry.require_first("name", name_key(new.name), names)
            old = known.namesake(entry, new.name)
        if entry.sound:
            change = _change(entry, known, old, new, barred.like(new.name, new.document), named)
            changes.append(_with_bars(change, known, old, bars))
    return [change for change in changes if change.new or change.differences]


def _read(entry: Entry, checkers: Mapping[str, str], today: date) -> PlayerDetails:
    def checker(cell: str) -> str:
        if cell and name_key(cell) not in checkers:
            raise Illegal("cell-checker", word=checks.line(cell))
        return checkers.get(name_key(cell), "")

    new = PlayerDetails(
        "",
        entry.name(),
        entry.read("card", code, "") or None,
        notes=entry.read("notes", checks.text, ""),
        born=str(entry.day("born") or ""),
        address=entry.read("address", identity.address, ""),
        document=entry.read("document", code, ""),
        expires=str(entry.day("expires") or ""),
        checked_by=entry.read("checked_by", checker, ""),
    )
    _check(entry, "born", partial(identity.birth_day, new.born, today))
    if new.checked_by and entry.sound:
        _check(entry, "checked_by", partial(identity.require_checkable, new))
    return new


def _check(entry: Entry, column: str, check: Callable[[], object]) -> None:
    try:
        check()
    except Refusal as refusal:
        entry.refuse(column, refusal.phrase)


def _change(
    entry: Entry,
    known: _Known,
    old: PlayerDetails | None,
    new: PlayerDetails,
    alike: tuple[str, ...],
    staff: Mapping[str, str],
) -> Change:
    before = old or PlayerDetails("")
    given = {field: value for field, value in new._asdict().items() if value}
    if old:
        given.pop("card", None)
    now = before._replace(**given)
    if old and (old.player_id in known.merged or known.players[old.player_id].erased):
        now = old
    elif identity.vouched_for(now) != identity.vouched_for(before):
        now = now._replace(checked_by=new.checked_by)
    shown = (*(["name"] if old else []), "card", "notes", "born", "address", "document", "expires")
    changed = differences(
        **{field: (getattr(before, field), getattr(now, field)) for field in shown},
        checked_by=(staff.get(before.checked_by), staff.get(now.checked_by)),
    )
    if old is None:
        return Change(
            entry.row, now.name, True, changed, AddPlayer.of(now, told_from=alike), bool(alike)
        )
    warned = now.name != old.name and bool({*alike} - {old.player_id})
    return Change(entry.row, new.name, False, changed, DescribePlayer(now, alike), warned)


def _with_bars(
    change: Change, known: _Known, old: PlayerDetails | None, bars: ListedBars
) -> Change:
    player = known.players[old.player_id] if old else None
    player = known.players[player.merged_into or player.id] if player else None
    bars = bars.lacking_in(player)
    if not (bars.barred or bars.excluded):
        return change
    assert isinstance(change.command, AddPlayer | DescribePlayer)
    first = change.command if change.new or change.differences else None
    return change._replace(
        differences=change.differences + bars.differences(),
        command=ListAndBar(first, player.id if player else None, bars),
        like_another=change.new and bool(known.lookalikes.like(change.name)),
    )
