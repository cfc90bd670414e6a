"""A hand as the journal knows it."""

from dataclasses import field
from datetime import date, datetime
from functools import lru_cache
from typing import Literal

from dealer_console.engine.draft import Draft
from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand, Saved, Seating, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.irregularities import DEAD_HAND
from dealer_console.engine.play import enter, replay
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import IndexEntry, Record

Steps = tuple[tuple[str, ...], ...]

_DEEPEST = 100
"""A replay starts afresh once in so many entries, so that a long hand cannot fill the stack."""


@lru_cache(maxsize=512)
def _replayed(game: str, rules: str, entries: tuple[str, ...]) -> Hand:
    """Each entry goes on from the hand before it, which is usually still in the cache."""
    if len(entries) % _DEEPEST == 0:
        return replay(game, rules, entries)
    return enter(_replayed(game, rules, entries[:-1]), split_entry(entries[-1]))


class Outcome(Frozen):
    """A settlement as it was recorded. It does not depend on today's engine."""

    entries: tuple[str, ...]
    net: dict[str, int]
    flags: tuple[str, ...]
    house_banked: bool
    wagered: dict[str, int]
    theoretical: dict[str, int]
    """The house's expected win from each party, in thousandths of a cent."""
    chance_variance: int

    @classmethod
    def of(cls, hand: Hand, entries: tuple[str, ...], mistakes: int) -> "Outcome":
        """`mistakes` is the percentage, in hundredths, that is added to an edge of best play."""
        settlement, expected = hand.settlement, hand.expectation()
        assert settlement is not None
        assert sum(settlement.net.values()) == 0
        wins = expected.with_mistakes(mistakes).items() if expected else ()
        return cls(
            entries,
            dict(settlement.net),
            settlement.flags,
            settlement.house_banked,
            hand.wagered(),
            {party: round(win * 1000) for party, win in wins},
            round(expected.variance) if expected else 0,
        )

    @property
    def faults(self) -> tuple[str, ...]:
        """The flags that call for a ruling. A dead hand has had its supervisor already."""
        return tuple(flag for flag in self.flags if flag != DEAD_HAND)

    @property
    def house_net(self) -> int:
        """What the hand put into the float."""
        return self.net.get(HOUSE, 0) if self.house_banked else 0

    @property
    def rake(self) -> int:
        return 0 if self.house_banked else self.net.get(HOUSE, 0)


class FixedWager(Frozen):
    """One of a party's wagers, under a `name` that it keeps when the hand is entered again.

    `depth` is how far the deal had gone when it was made, as a `DraftLine` counts it.
    """

    name: str
    party: str
    amount: int
    depth: int


class WagerWatch(Frozen):
    """What a hand remembers of itself once some of it has been taken back or changed."""

    wagers: tuple[FixedWager, ...] = ()
    depth: int = 0
    """The furthest that the deal had gone."""
    changed: int = 0
    """By how much its wagers have changed after the first card, all told. Any marks the hand."""
    reversed_nets: tuple[dict[str, int], ...] = ()
    """The settlements that the dealer has reversed, in order."""


class PlayedHand(Record):
    """One hand at a table: its entries, the terms that it was played under, and its outcome.

    A `withdrawn` hand was begun and then wholly taken back.
    """

    record_kind = "hand"
    table_id: str
    number: int
    shift_id: str
    day: date
    game: str
    rules: str
    settings: dict[str, str]
    saved_seating: Saved | None
    """As it stood before the hand."""
    opening: tuple[str, ...]
    dealers: tuple[str, ...]
    began_at: datetime
    first_event: int
    version: int
    """The number of the last event that touched it."""
    players: dict[str, str] = field(default_factory=dict)
    """Party → player."""
    steps: Steps = ()
    """The dealer's entries, grouped as they were keyed and as they are taken back."""
    rewound: bool = False
    """A step was taken back, and nothing has been keyed since."""
    status: Literal["playing", "settled", "void", "withdrawn"] = "playing"
    frozen_by: str | None = None
    ended_at: datetime | None = None
    ended_event: int = 0
    seconds: int = 0
    """The playing time that it counts for in ratings."""
    outcome: Outcome | None = None
    """As it stands today, after any rulings."""
    booked: Outcome | None = None
    """As its shift's `hands_net` and `rake` count it."""
    mispaid: dict[str, int] = field(default_factory=dict)
    """Party → what rulings have already booked as overpaid to it."""
    offline: bool = False
    """It was dealt, wholly or in part, without the server."""
    watch: WagerWatch = field(default_factory=WagerWatch)

    @property
    def key(self) -> str:
        return str(self.number)

    def index_entry(self) -> IndexEntry:
        tags = {f"shift:{self.shift_id}", f"status:{self.status}"}
        tags.update(f"dealer:{dealer}" for dealer in self.dealers)
        tags.update(f"player:{player}" for player in self.players.values())
        if self.outcome:
            amounts = [*self.outcome.wagered.items(), *self.outcome.net.items()]
            tags.update(f"seat:{party}" for party, _ in amounts)
            tags.update(f"amount:{abs(amount)}" for _, amount in amounts)
        return IndexEntry(self.day, self.began_at, tags=tuple(sorted(tags)))

    @property
    def in_play(self) -> bool:
        return self.status == "playing"

    @property
    def keyed(self) -> tuple[str, ...]:
        """The dealer's entries, as changed and less what was taken back."""
        return tuple(entry for step in self.steps for entry in step)

    @property
    def entries(self) -> tuple[str, ...]:
        return (*self.opening, *self.keyed)

    @property
    def standing_entries(self) -> tuple[str, ...]:
        """Those that were keyed, or those of a ruling that has corrected them."""
        return self.outcome.entries if self.outcome else self.entries

    @property
    def draft(self) -> Draft:
        """Its standing entries, ready to be changed."""
        return Draft(self.game, self.rules, self.standing_entries, len(self.opening))

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.settings)

    @property
    def seating(self) -> Seating:
        return game_named(self.game).seating(self.saved_seating)

    def state(self, more: tuple[str, ...] = ()) -> Hand:
        """The engine's hand as it stands, a correction included, and after any `more` entries."""
        return _replayed(self.game, self.rules, (*self.standing_entries, *more))
