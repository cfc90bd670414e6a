"""What passes between the dealer's screen and its camera."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dealer_console.engine.draft import Draft
from dealer_console.ui.entry.actions import RANK_KEYS, Action, Choose, Done
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.theme import Tone


class DealersSide(NamedTuple):
    """What a camera needs of the screen, which is `busy` during a phrase or a form.

    `put_right` changes the table's latest hand, which nobody has been paid for, to a draft.
    """

    keys: Keys
    view: Callable[[], TableView]
    busy: Callable[[], bool]
    carry_out: Callable[[Done], object]
    put_right: Callable[[Draft, TableView], object]


class CameraWords(NamedTuple):
    """What the screen shows for the camera. An `urgent` notice goes before any other.

    A `question` takes the place of the call. While it `wants_card`, a card key has a meaning even
    if no card is due.
    """

    state: str = ""
    notice: str = ""
    tone: Tone = "info"
    urgent: bool = False
    marks: Sequence[Piece] = ()
    question: Choose | None = None
    wants_card: bool = False

    def notice_with(self, other: str, tone: Tone) -> tuple[str, Tone]:
        """The line to show, given the screen's own. Two warnings are both shown."""
        both = (self.urgent and tone == "bad") or tone == self.tone == "warn"
        if both and self.notice and other:
            return f"{self.notice} {other}", tone
        return (self.notice, self.tone) if self.urgent or not other else (other, tone)

    def buttons_with(self, actions: Iterable[Action]) -> list[Action]:
        """The buttons to show, given the game's. Answers take the cards' row, and no other."""
        if self.question:
            answers = [replace(one, row="upper") for one in self.question.actions if one.row]
            return answers + [replace(one, primary=False) for one in actions if one.row == "lower"]
        if self.wants_card:
            return [replace(one, offered=True) if rank_of(one) else one for one in actions]
        return list(actions)


def rank_of(action: Action) -> int | None:
    """The rank that it keys. Between hands, some games give the digits to the seats."""
    return next((rank for rank, keys in RANK_KEYS.items() if action.keys == keys), None)
