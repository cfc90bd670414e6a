"""The questions that many screens and reports ask. Each takes the repository first."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.names import visible, words_of
from dealer_console.floor.core.records import VENUE, R
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.lookalikes import barred_names
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.venue.records import Venue
from dealer_console.store.player_index import matching
from dealer_console.store.reader import Reader
from dealer_console.text.say import tr


def the(repository: Reader, kind: type[R], stream: str, key: str = "") -> R:
    """A record that must exist."""
    record = repository.get(kind, stream, key)
    if record is None:
        raise Illegal("venue-missing" if kind is Venue else "record-missing")
    return record


def venue(repository: Reader) -> Venue:
    return the(repository, Venue, VENUE)


def staff(repository: Reader) -> dict[str, Staff]:
    """Everyone who was ever on the staff, by id, in order of staff number."""
    return {one.id: one for one in sorted(repository.find(Staff), key=lambda one: one.number)}


def staff_by_login(repository: Reader, login: str) -> Staff:
    """The active member of staff with this badge, or else this staff number."""
    typed, everyone = login.strip(), staff(repository).values()
    found = [one for one in everyone if one.badge == typed]
    found += [one for one in everyone if str(one.number) == typed.lstrip("0")]
    if not found:
        raise Illegal("staff-unknown")
    if not found[0].active:
        raise Illegal("staff-inactive", name=found[0].name)
    return found[0]


def tables(repository: Reader) -> list[Table]:
    """Every table by name, `RD2` before `RD10`, the retired ones included."""
    return sorted(repository.find(Table), key=lambda table: table_order(table.name))


def tables_by_id(repository: Reader) -> dict[str, Table]:
    return {table.id: table for table in tables(repository)}


def table_order(name: str) -> tuple[str, int, str]:
    return name.rstrip("0123456789").casefold(), len(name), name.casefold()


class TableState(NamedTuple):
    """A table as its dealer sees it. `played` is the hand in play, or else the last one."""

    table: Table
    shift: Shift | None
    played: PlayedHand | None
    hand: Hand | None
    """The engine's state of `played`."""


def table_state(repository: Reader, table_id: str) -> TableState:
    table = the(repository, Table, table_id)
    shift = repository.get(Shift, table_id, table.shift_id) if table.shift_id else None
    played = repository.get(PlayedHand, table_id, str(table.hand_number))
    return TableState(table, shift, played, played.state() if played else None)


def last_hands(repository: Reader, table: Table, most: int) -> list[PlayedHand]:
    """The open shift's finished hands among the table's last `most`, newest first."""
    numbers = range(table.hand_number, max(table.hand_number - most, 0), -1)
    hands = (the(repository, PlayedHand, table.id, str(number)) for number in numbers)
    return [h for h in hands if h.shift_id == table.shift_id and h.status in ("settled", "void")]


class Person(NamedTuple):
    """A player with their personal details."""

    player: Player
    details: PlayerDetails

    @property
    def label(self) -> str:
        return visible(self.details.name or self.details.description) or self.numbered

    @property
    def numbered(self) -> str:
        return tr("Player {number}", number=self.player.number)


def card_holder(repository: Reader, card: str) -> Person | None:
    player_id = repository.card_holder(card)
    return people(repository, [player_id])[player_id] if player_id else None


def has_cards(repository: Reader) -> bool:
    """Whether any player has a card, or any member of staff a badge."""
    return repository.any_card() or any(one.badge for one in repository.find(Staff))


def people(repository: Reader, player_ids: Sequence[str] | None = None) -> dict[str, Person]:
    """These players, or all. A merged record's id leads to the person it was merged into."""
    if player_ids is None:
        players, details = {one.id: one for one in repository.find(Player)}, repository.details()
    else:
        players = repository.get_each(Player, VENUE, player_ids)
        if len(players) < len(set(player_ids)):
            raise Illegal("record-missing")
        players = {one: players[one] for one in player_ids}
        merged_into = {one.merged_into for one in players.values() if one.merged_into}
        players |= repository.get_each(Player, VENUE, merged_into)
        details = repository.details(list(players))
    today = {one.id: players[one.merged_into or one.id] for one in players.values()}
    return {
        key: Person(one, details.get(one.id, PlayerDetails(one.id))) for key, one in today.items()
    }


class OfPlayer(Protocol):
    """Any record that may name a player."""

    @property
    def player_id(self) -> str | None: ...


def people_in(repository: Reader, records: Iterable[OfPlayer]) -> dict[str, Person]:
    """The players whom these records name."""
    return people(repository, list({one.player_id for one in records if one.player_id}))


def names_of(repository: Reader, players: dict[str, str]) -> dict[str, str]:
    """Seat → player's id becomes seat → what to call them."""
    found = people(repository, list(players.values())) if players else {}
    return {seat: found[player_id].label for seat, player_id in players.items()}


def search_players(repository: Reader, typed: str, most: int = 200) -> list[Person]:
    """The holder of a card; or else players with a word that begins with each typed word."""
    if holder := repository.card_holder(visible(typed).strip()):
        return [people(repository, [holder])[holder]]
    words = words_of(typed[:MAX_NAME])
    if typed.strip() and not words:
        return []
    found = people(repository, matching(repository.connection, words, most)).values()
    distinct = {person.player.id: person for person in found}.values()
    return sorted(distinct, key=lambda person: words_of(person.label))


def barred_lookalikes(repository: Reader, typed: PlayerDetails, today: date) -> dict[str, Person]:
    """The barred players whose names are like this one, or who have its document."""
    return people(repository, barred_names(repository, today).like(typed.name, typed.document))
