"""Noticing a name that is like a barred player's."""

from collections import defaultdict

from dealer_console.floor.core.names import words_of
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.people.player_records import Bar, Player

_SHORTEST_MISSPELT = 4


def _spellings(word: str) -> set[str]:
    """Two words share one of these if a letter was dropped, changed or swapped between them."""
    if len(word) < _SHORTEST_MISSPELT:
        return {word}
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}


class BarredNames:
    """The names of all who are barred, read once so that a whole list can be compared."""

    def __init__(self, repository: Repository) -> None:
        ids: set[str] = set()
        for bar in repository.find(Bar, live=True):
            player = repository.get(Player, VENUE, bar.player_id)
            if player and player.merged_into:
                player = repository.get(Player, VENUE, player.merged_into)
            ids.update(player.ids if player else ())
        known = repository.details(sorted(ids)) if ids else {}
        self._words = {key: words_of(one.name) for key, one in known.items()}
        self._holders: defaultdict[str, set[tuple[str, int]]] = defaultdict(set)
        self._unspaced: defaultdict[str, set[str]] = defaultdict(set)
        for player_id, words in self._words.items():
            self._unspaced["".join(words)].add(player_id)
            for place, word in enumerate(words):
                for spelling in _spellings(word):
                    self._holders[spelling].add((player_id, place))

    def like(self, name: str) -> tuple[str, ...]:
        """The ids of those who share every word of the shorter name, give or take a letter.

        A first name alone is like no longer name.
        """
        words = words_of(name)
        pairs: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for own, word in enumerate(words):
            for spelling in _spellings(word):
                for player_id, place in self._holders.get(spelling, ()):
                    pairs[player_id].add((own, place))
        found = set(self._unspaced.get("".join(words), ()) if words else ())
        for player_id, matched in pairs.items():
            shared = min(len(set(side)) for side in zip(*matched, strict=True))
            fewer, more = sorted((len(words), len(self._words[player_id])))
            if shared == fewer and (fewer > 1 or more == 1):
                found.add(player_id)
        return tuple(sorted(found))
