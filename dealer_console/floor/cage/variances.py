"""A count's two variances. Cash and chips are never set against each other."""

from collections.abc import Iterator

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.alerts.raising import alert_variance
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Projection
from dealer_console.floor.core.records import CAGE


def _apart(what: Phrase, amounts: tuple[int, int]) -> Iterator[tuple[Phrase, int]]:
    for code, cents in zip(("of-cash", "of-chips"), amounts, strict=True):
        if cents:
            yield phrase(code, what=what), cents


def list_variances(
    projection: Projection, what: Phrase, amounts: tuple[int, int], reason: str = ""
) -> None:
    for part, cents in _apart(what, amounts):
        projection.incident("variance", part, amount=cents, reason=reason)


def alert_variances(
    context: CommandContext, what: Phrase, amounts: tuple[int, int], *about: str
) -> None:
    for where, cents in _apart(what, amounts):
        alert_variance(context, CAGE, where, cents, about)
