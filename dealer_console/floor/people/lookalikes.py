"""Noticing a name that is like a barred player's."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.names import words_of
from dealer_console.floor.core.person_marks import document_mark, name_mark
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.people.identity import marks_of
from dealer_console.floor.people.player_records import Bar, Player

_SHORTEST_MISSPELT = 4


def _spellings(word: str) -> set[str]:
    """Two words share one of these if a letter was dropped, changed or swapped between them."""
    if len(word) < _SHORTEST_MISSPELT:
        return {word}
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}


def barred_players(repository: Repository, day: date) -> dict[str, Player]:
    """All who are barred, or have a self-exclusion that is not over, by every id of theirs."""
    found: dict[str, Player] = {}
    for bar in repository.find(Bar, live=True):
        if bar.exclusion is None or not bar.exclusion.over(day):
            player = repository.get(Player, VENUE, bar.player_id)
            if player and player.merged_into:
                player = repository.get(Player, VENUE, player.merged_into)
            found |= dict.fromkeys(player.ids, player) if player else {}
    return found


def barred_names(repository: Repository, day: date) -> "Lookalikes":
    barred = barred_players(repository, day)
    return Lookalikes(repository.details(sorted(barred)) if barred else {})


class Lookalikes:
    """Some players' names and documents, indexed once so that a whole list can be compared."""

    def __init__(self, known: Mapping[str, PlayerDetails]) -> None:
        self._marked: defaultdict[str, set[str]] = defaultdict(set)
        for player_id, details in known.items():
            for one in marks_of(details):
                self._marked[one].add(player_id)
        self._words = {key: words_of(one.name) for key, one in known.items()}
        self._holders: defaultdict[str, set[tuple[str, int]]] = defaultdict(set)
        self._unspaced: defaultdict[str, set[str]] = defaultdict(set)
        for player_id, words in self._words.items():
            self._unspaced["".join(words)].add(player_id)
            for place, word in enumerate(words):
                for spelling in _spellings(word):
                    self._holders[spelling].add((player_id, place))

    def like(self, name: str, document: str = "") -> tuple[str, ...]:
        """The ids of those who share every word of the shorter name, give or take a letter.

        A first name alone is like no longer name. The same document is enough by itself.
        """
        words = words_of(name)
        pairs: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for own, word in enumerate(words):
            for spelling in _spellings(word):
                for player_id, place in self._holders.get(spelling, ()):
                    pairs[player_id].add((own, place))
        found = set(self._unspaced.get("".join(words), ()) if words else ())
        for one in (name_mark(name), document_mark(document)):
            found.update(self._marked.get(one, ()))
        for player_id, matched in pairs.items():
            shared = min(len(set(side)) for side in zip(*matched, strict=True))
            fewer, more = sorted((len(words), len(self._words[player_id])))
            if shared == fewer and (fewer > 1 or more == 1):
                found.add(player_id)
        return tuple(sorted(found))
