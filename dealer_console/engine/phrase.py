"""What the rules have to say, as a code and values. `text` turns these into sentences."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ParamSpec

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence in no language yet. It can be stored in the journal."""

    code: str
    values: "dict[str, int | str | Phrase]" = field(default_factory=dict)


def phrase(code: str, /, **values: int | str | Phrase) -> Phrase:
    return Phrase(code, values)


class Refusal(Exception):
    """Something was not accepted, and nothing has changed."""

    def __init__(self, code: str, /, **values: int | str | Phrase) -> None:
        super().__init__(code, values)
        self.phrase = Phrase(code, values)

    @property
    def code(self) -> str:
        return self.phrase.code


class Unreadable(Refusal):
    """The words mean nothing."""


class Illegal(Refusal):
    """The words are clear, and the rules forbid it."""


class Unsound(Refusal):
    """Stored data was read in full, and does not hold together."""


def allowed(check: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> bool:
    """Ask the very check that guards an entry, so that no rule is written twice."""
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True
