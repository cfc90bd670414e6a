"""Each trainee's accuracy and speed, kept in the user's data folder and never in a journal.

The file has one JSON line for each answer and is only added to, so two consoles can share it and
damage costs no more than the lines that it touches.
"""

import os
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dealer_console.engine.phrase import Refusal
from dealer_console.paths import user_folder

LONGEST_MILLISECONDS = 60_000
"""Someone who takes longer has been called away."""
_SLOW_MILLISECONDS = 8_000
_LATELY = 10


class Attempt(BaseModel):
    """One answer by a trainee: one line of the file."""

    model_config = ConfigDict(strict=True, frozen=True)

    trainee: Annotated[str, Field(min_length=1)]
    game: str
    kind: str
    right: bool
    milliseconds: Annotated[int, Field(ge=0, le=LONGEST_MILLISECONDS)]


class Score(NamedTuple):
    """Some answers added up. `latest` are the last few, by which weakness is judged."""

    asked: int = 0
    right: int = 0
    milliseconds: int = 0
    latest: tuple[Attempt, ...] = ()

    def plus(self, attempt: Attempt) -> "Score":
        return Score(
            self.asked + 1,
            self.right + attempt.right,
            self.milliseconds + attempt.milliseconds,
            (*self.latest, attempt)[-_LATELY:],
        )

    @property
    def percent(self) -> Fraction:
        return Fraction(100 * self.right, self.asked or 1)

    @property
    def seconds(self) -> Fraction:
        """For one answer, on average."""
        return Fraction(self.milliseconds, 1000 * (self.asked or 1))

    @property
    def missed_lately(self) -> Fraction:
        return Fraction(sum(not one.right for one in self.latest), len(self.latest) or 1)

    @property
    def shaky(self) -> bool:
        return self.missed_lately >= Fraction(1, 5)

    @property
    def slow(self) -> bool:
        return sum(one.milliseconds for one in self.latest) > _SLOW_MILLISECONDS * len(self.latest)

    @property
    def need(self) -> float:
        """How often this kind is dealt, beside 1 for a kind that is answered right and quickly."""
        return float(1 + 12 * self.missed_lately + 2 * self.slow) if self.asked else 3


@dataclass
class Progress:
    """Every trainee's record.

    `trainees` are in the order in which they last trained. `damaged` counts lines left out.
    """

    trainees: list[str] = field(default_factory=list)
    damaged: int = 0
    _kinds: dict[tuple[str, str], dict[str, Score]] = field(default_factory=dict)
    _games: dict[tuple[str, str], Score] = field(default_factory=dict)

    def add(self, attempt: Attempt) -> None:
        who, key = attempt.trainee, (attempt.trainee, attempt.game)
        kinds = self._kinds.setdefault(key, {})
        kinds[attempt.kind] = kinds.get(attempt.kind, Score()).plus(attempt)
        self._games[key] = self.in_game(*key).plus(attempt)
        self.trainees = [*(other for other in self.trainees if other != who), who]

    def by_kind(self, trainee: str, game: str) -> dict[str, Score]:
        return dict(self._kinds.get((trainee, game), {}))

    def in_game(self, trainee: str, game: str) -> Score:
        return self._games.get((trainee, game), Score())


def at_pace(game: str) -> str:
    """What stands for the game in the record of its keying drill, which is scored apart."""
    return f"{game} at pace"


def progress_path() -> Path:
    return user_folder("data") / "training.jsonl"


def load_progress() -> Progress:
    progress = Progress()
    try:
        lines = progress_path().read_bytes().splitlines()
    except FileNotFoundError:
        return progress
    except OSError:
        raise Refusal("training-unreadable", path=str(progress_path())) from None
    for line in filter(bytes.strip, lines):
        try:
            progress.add(Attempt.model_validate_json(line))
        except ValidationError:
            progress.damaged += 1
    return progress


def record(attempt: Attempt) -> None:
    path, line = progress_path(), attempt.model_dump_json().encode() + b"\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab+") as file:
            # A line that a power cut left unfinished must not swallow this one.
            file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
            file.write(line if file.read(1) in (b"", b"\n") else b"\n" + line)
    except OSError:
        raise Refusal("training-unwritable", path=str(path)) from None
