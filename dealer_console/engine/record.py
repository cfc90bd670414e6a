"""The hand record: many hands as text, one entry a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from dealer_console.engine.entries import Words, split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, Phrase, Refusal, Unreadable
from dealer_console.engine.play import MAX_ENTRIES, MAX_LINE, enter


@dataclass(slots=True)
class Reading:
    """One hand of a record, as far as it was accepted."""

    first_line: int
    game: str | None = None
    hand: Hand | None = None
    entries: int = 0
    refused_line: int | None = None
    refusal: Phrase | None = None

    @property
    def status(self) -> Literal["settled", "refused", "open"]:
        if self.refusal or self.hand is None:
            return "refused"
        return "settled" if self.hand.settlement else "open"

    def take(self, number: int, line: str, words: Words) -> None:
        """Read one more line. After a refusal the rest of the hand is passed over."""
        if self.refusal:
            return
        try:
            if len(line) > MAX_LINE:
                raise Unreadable("line-too-long", limit=MAX_LINE)
            self.hand = self._after(words)
        except Refusal as refusal:
            self.refused_line, self.refusal = number, refusal.phrase

    def _after(self, words: Words) -> Hand:
        if words[0] == "game":
            game = game_named(" ".join(words[1:]))
            self.game = game.name
            return game.start("")
        if self.game is None or self.hand is None:
            raise Illegal("game-missing")
        self.entries += 1
        if self.entries > MAX_ENTRIES:
            raise Illegal("hand-too-long", limit=MAX_ENTRIES)
        if words[0] != "rules":
            return enter(self.hand, words)
        if self.entries > 1:
            raise Illegal("rules-misplaced")
        return game_named(self.game).start(" ".join(words[1:]))


def read_record(lines: Iterable[str]) -> Iterator[Reading]:
    """Play every hand of a record, holding only one in memory."""
    reading: Reading | None = None
    for number, line in enumerate(lines, start=1):
        words = split_entry(line)
        if not words:
            continue
        if reading is None or words[0] == "game":
            if reading is not None:
                yield reading
            reading = Reading(number)
        reading.take(number, line, words)
    if reading is not None:
        yield reading


def write_record(game: str, rules: str, entries: Iterable[str], comment: str = "") -> str:
    """One hand as the lines of a record."""
    note = f"  # {' '.join(comment.split())}" if comment else ""
    head = [f"game {game}{note}", *([f"rules {rules}"] if rules else [])]
    return "".join(f"{line}\n" for line in [*head, *entries])
