"""The two lists that most of a table's own questions offer: its seats, and numbered things."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from dealer_console.engine.games import game_named
from dealer_console.text.parties import party_name
from dealer_console.ui.entry.actions import Action, Intent, seat_keys


def seats_of(game: str) -> list[str]:
    return [str(seat) for seat in range(1, game_named(game).seats + 1)]


def seat_choices(
    game: str, then: Callable[[str], Intent], offered: Container[str] | None = None
) -> list[Action]:
    """One for each seat, dimmed unless it is `offered`. `then` is asked only on use."""
    return [
        Action(
            seat_keys(int(seat)),
            party_name(game, seat),
            partial(then, seat),
            offered is None or seat in offered,
            "upper",
        )
        for seat in seats_of(game)
    ]


def numbered_choices(items: Iterable[tuple[str, Intent]]) -> list[Action]:
    """The first nine of these labels, each with what it means, on the digits."""
    return [
        Action((digit,), label, intent, row="upper")
        for digit, (label, intent) in zip("123456789", items, strict=False)
    ]
