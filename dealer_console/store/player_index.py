"""The index by which players are found, at a cost that does not grow with their number.

A player's `search_key` is `0` (or `1` if they have no name), and then their terms and marks,
each after a blank. So it sorts them, and tells whether a word begins any of their terms.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, select

from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.names import search_terms
from dealer_console.store.schema import PLAYER_DETAIL, PLAYER_TERM

_d, _t = PLAYER_DETAIL.c, PLAYER_TERM.c
DETAILS = select(*(_d[name] for name in PlayerDetails._fields))

_LAST_CHARACTER = "\U0010ffff"
_OLD_KEY = select(_d.search_key).where(_d.player_id == bindparam("player"))
_DROP = PLAYER_TERM.delete().where(
    _t.term == bindparam("word"), _t.player_id == bindparam("player")
)
_ADD = PLAYER_TERM.insert()
_BEGINNING = select(_t.player_id).where(_t.term >= bindparam("low"), _t.term < bindparam("high"))
_COMMON = 500
_HOW_COMMON = select(func.count()).select_from(_BEGINNING.limit(_COMMON).subquery())


def search_key(details: PlayerDetails) -> str:
    terms = search_terms(f"{details.name} {details.description} {details.card or ''}")
    return " ".join(["0" if details.name else "1", *terms, *details.marks.split()])


def terms_in(key: str | None) -> set[str]:
    return set((key or "").split()[1:])


def index_terms(connection: Connection, details: PlayerDetails) -> str:
    """Replace a player's terms, and return the search key to store with the details."""
    player, key = details.player_id, search_key(details)
    old, terms = terms_in(connection.scalar(_OLD_KEY, {"player": player})), terms_in(key)
    if gone := old - terms:
        connection.execute(_DROP, [{"word": term, "player": player} for term in gone])
    if new := terms - old:
        connection.execute(_ADD, [{"term": term, "player_id": player} for term in new])
    return key


def index_players(connection: Connection) -> None:
    """Index those who were stored before there was an index."""
    for row in connection.execute(DETAILS.where(_d.search_key == "")).all():
        key = index_terms(connection, PlayerDetails(*row))
        own = PLAYER_DETAIL.update().where(_d.player_id == row.player_id)
        connection.execute(own.values(search_key=key))


def marked(connection: Connection, mark: str) -> str | None:
    """The player who is known by a hash."""
    return connection.scalars(select(_t.player_id).where(_t.term == mark).limit(1)).first()


def _range(word: str) -> dict[str, str]:
    return {"low": word, "high": word + _LAST_CHARACTER}


def _rarest(connection: Connection, words: Sequence[str]) -> str:
    """Among words that are all common, the longest."""
    return min(words, key=lambda word: (connection.scalar(_HOW_COMMON, _range(word)), -len(word)))


def matching(connection: Connection, words: Sequence[str], most: int) -> list[str]:
    """The ids of players who have a term that begins with each word; with no words, the first."""
    if not words:
        return list(connection.scalars(select(_d.player_id).order_by(_d.search_key).limit(most)))
    rarest = words[0] if len(words) == 1 else _rarest(connection, words)
    query = _BEGINNING.params(_range(rarest))
    if others := [_d.search_key.contains(f" {word}") for word in set(words) - {rarest}]:
        query = query.join(PLAYER_DETAIL, _d.player_id == _t.player_id).where(*others)
    found: dict[str, None] = {}
    start = 0
    # One player can have several terms that begin alike, so a full page may hold too few.
    while len(found) < most:
        paged = query.order_by(_t.term, _t.player_id).offset(start).limit(2 * most)
        page = connection.scalars(paged).all()
        found |= dict.fromkeys(page)
        start += len(page)
        if len(page) < 2 * most:
            break
    return list(found)[:most]


def rewrite_pages(connection: Connection) -> None:
    """Store the details afresh. SQLite wipes a deleted row, but not copies left by moving it."""
    for table in (PLAYER_DETAIL.name, PLAYER_TERM.name):
        for statement in (
            f"CREATE TEMP TABLE kept AS SELECT * FROM {table}",
            f"DELETE FROM {table}",
            f"INSERT INTO {table} SELECT * FROM kept",
            "DROP TABLE kept",
        ):
            connection.exec_driver_sql(statement)
