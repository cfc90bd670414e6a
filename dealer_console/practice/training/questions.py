"""What a trainee is asked. Every answer is read from the engine's own hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from dealer_console.engine.entries import Words
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_part
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import Payout
from dealer_console.practice.players import Turn

Answer = Phrase | int
"""One of a question's choices, or an amount in cents."""

_OFFERED = 4


class Question(NamedTuple):
    """A question for a trainee.

    It is asked with `hand` on the felt. One with no `choices` is answered with an amount.
    `kind` is the kind of situation, and `place` the felt's key for where to look.
    """

    kind: str
    hand: Hand
    prompt: Phrase
    answer: Answer
    rule: Phrase
    choices: tuple[Phrase, ...] = ()
    place: str = ""


class Course(NamedTuple):
    """Training in one game."""

    kinds: tuple[str, ...]
    ask: Callable[[Sequence[Any], Random], Iterator[Question]]
    """The questions on a hand, given how it stood after each entry, in that order."""
    entries: Callable[[Sequence[Turn]], Iterable[str]] | None = None
    """The hand's entries in another order, if training shows cards sooner than a table does."""
    as_keyed: Callable[[Words], Words] = tuple
    """An entry in the form that the game's keys make, if it has several."""
    rules: tuple[str, ...] = ()
    """The house rules that an answer can depend on, in a game with too many to list."""


def neighbours(right: Phrase, in_order: Iterable[Phrase], rng: Random) -> tuple[Phrase, ...]:
    """A few choices in a row, with the right one anywhere among them."""
    choices: list[Phrase] = []
    for choice in in_order:
        if choice not in choices:
            choices.append(choice)
    at, last = choices.index(right), max(len(choices) - _OFFERED, 0)
    start = rng.randint(max(at - _OFFERED + 1, 0), min(at, last))
    return tuple(choices[start : start + _OFFERED])


def both(first: Phrase, second: Phrase) -> Phrase:
    return phrase("training-both", first=first, second=second)


def payment(kind: str, hand: Hand, who: Phrase, line: Payout) -> Question:
    """How much to pay a wager, or to take from it."""
    prompt = phrase("training-ask-take" if line.net < 0 else "training-ask-pay", who=who)
    rule = both(line.reason, phrase("training-rule-stake", amount=line.stake))
    return Question(kind, hand, prompt, abs(line.net), rule, place=f"seat:{line.party}")


def course_for(game: str) -> Course:
    course: Course = game_part(game, "training").COURSE
    return course
