"""Finding hands. A search reads one gaming day, or one number, however long the history is."""

from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.engine.play import replay
from dealer_console.floor.core import checks
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Table
from dealer_console.floor.venue.records import Venue
from dealer_console.service import queries
from dealer_console.service.hand_wanted import HandWanted
from dealer_console.store.reader import Reader
from dealer_console.text.local import read_typed_time

MOST_HANDS = 200
_MOST_PLAYERS = 20
_ABOUT = timedelta(minutes=30)


class HandSearch(NamedTuple):
    """What to look for among the hands.

    Every condition given must hold. `since`, `until`, `player` and `seat` are as typed. `amount` is
    a party's bet, win or loss. A `number` is looked for on every day. `about` is a time, give or
    take half an hour, and `cards` are the words of a `HandWanted`.
    """

    day: date
    table_id: str | None = None
    since: str = ""
    until: str = ""
    dealer_id: str | None = None
    player: str = ""
    seat: str = ""
    amount: int | None = None
    number: int | None = None
    about: str = ""
    cards: str = ""


class FoundHand(NamedTuple):
    """A hand that a search found, with the `parties` that the players searched for had in it."""

    table: Table
    played: PlayedHand
    hand: Hand
    parties: tuple[str, ...] = ()

    @property
    def wagered(self) -> int:
        outcome = self.played.outcome
        return sum((outcome.wagered if outcome else self.hand.wagered()).values())


def last_day_played(repository: Reader) -> date | None:
    latest = repository.find(PlayedHand, newest_first=True, limit=1)
    return latest[0].day if latest else None


def find_hands(repository: Reader, search: HandSearch) -> list[FoundHand]:
    """The latest `MOST_HANDS` that match, newest first."""
    seat = checks.line(search.seat).lower().lstrip("0")
    given = {"dealer": search.dealer_id, "seat": seat, "amount": search.amount}
    tags = [f"{name}:{value}" for name, value in given.items() if value]
    players, wanted = _players(repository, search.player), HandWanted.read(search.cards)
    choices = [[*tags, f"player:{one}"] for one in players]
    hands = {
        (played.table_id, played.number): played
        for choice in (choices if search.player.strip() else [tags])
        for played in _matching(repository, search, choice)
    }
    newest = sorted(hands.values(), key=lambda one: (one.began_at, one.number), reverse=True)
    tables = queries.tables_by_id(repository)
    found = (
        FoundHand(tables[one.table_id], one, hand, _parties(one, players))
        for one in newest
        if wanted.fits(hand := _replayed(one))
    )
    return list(islice(found, MOST_HANDS))


def _replayed(played: PlayedHand) -> Hand:
    """Not by `state`, whose cache holds the hands in play and would be flushed by a day's."""
    return replay(played.game, played.rules, played.standing_entries)


def _parties(played: PlayedHand, players: list[str]) -> tuple[str, ...]:
    return tuple(party for party, player in played.players.items() if player in players)


def _players(repository: Reader, typed: str) -> list[str]:
    if not checks.line(typed):
        return []
    people = queries.search_players(repository, typed, _MOST_PLAYERS + 1)
    if len(people) > _MOST_PLAYERS:
        raise Illegal("search-players", most=_MOST_PLAYERS)
    return [player_id for person in people for player_id in person.player.ids]


def _matching(repository: Reader, search: HandSearch, tags: list[str]) -> list[PlayedHand]:
    if search.number is None:
        return repository.find(
            PlayedHand,
            stream=search.table_id,
            days=(search.day, search.day),
            between=_between(queries.venue(repository), search),
            tags=tags,
            newest_first=True,
            limit=None if search.cards.strip() else MOST_HANDS,
        )
    key = str(search.number)
    streams = [s for s in repository.streams_with(PlayedHand, key) if search.table_id in (None, s)]
    numbered = (queries.the(repository, PlayedHand, stream, key) for stream in streams)
    return [played for played in numbered if set(tags) <= set(played.index_entry().tags)]


def _between(venue: Venue, search: HandSearch) -> tuple[datetime, datetime] | None:
    """From the start of one minute to the end of another. An hour that came twice counts twice."""
    since = _instant(venue, search.day, search.since)
    until = _instant(venue, search.day, search.until)
    if about := _instant(venue, search.day, search.about):
        since = max(about - _ABOUT, since or about - _ABOUT)
        until = min(about + _ABOUT, until or about + _ABOUT)
    if since is None and until is None:
        return None
    noon = datetime.combine(search.day, time(12), ZoneInfo(venue.zone))
    return (
        since or noon - timedelta(days=2),
        until.replace(second=59, microsecond=999_999, fold=1)
        if until
        else noon + timedelta(days=2),
    )


def _instant(venue: Venue, day: date, typed: str) -> datetime | None:
    """`22:30`, `22.30`, `2230` or `22`, on the calendar day that the gaming day had then."""
    word = checks.line(typed)
    if not word:
        return None
    try:
        clock = read_typed_time(word.replace(" ", ":"))
    except Unreadable:
        raise Unreadable("search-time", word=word) from None
    day += timedelta(days=clock < venue.day_starts)
    return datetime.combine(day, clock, ZoneInfo(venue.zone))
