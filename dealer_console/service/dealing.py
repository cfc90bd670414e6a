"""A table as its dealer's screen needs it, read so that a key costs little."""

from typing import NamedTuple

from dealer_console.engine.game import Hand, Scene
from dealer_console.floor.cage.slip_records import Slip, open_slips
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.reseating import bets_today
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.service.service import CommandResult
from dealer_console.service.shoe_score import ShoeScore, read_score, score_after
from dealer_console.store.reader import Reader

RECENT_HANDS = 12


class FinishedHand(NamedTuple):
    """A recent hand. One that was voided has no `scene`."""

    number: int
    scene: Scene | None
    bets: tuple[str, ...]
    """At the seats where their players are now."""
    net: dict[str, int]

    @classmethod
    def of(cls, played: PlayedHand, hand: Hand, table: Table) -> "FinishedHand":
        scene = hand.describe() if played.status == "settled" else None
        bets = bets_today(hand.bets(), played.number, table.seat_moves)
        return cls(played.number, scene, bets, played.outcome.net if played.outcome else {})


def progress_of(played: PlayedHand | None) -> object:
    """How far a hand has got. Unlike its version, that is the same in a console's own copy."""
    return played and (played.number, played.entries, played.status, played.frozen_by)


class DealerState(NamedTuple):
    """A table as its dealer's screen shows it.

    `heads` are those of the table, the cage and the venue when this was read.
    """

    table: Table
    played: PlayedHand | None
    hand: Hand | None
    recent: tuple[FinishedHand, ...]
    people: dict[str, queries.Person]
    slips: tuple[Slip, ...]
    holder: str | None
    heads: tuple[int, ...]
    score: ShoeScore = ()

    @property
    def version(self) -> int:
        return self.played.version if self.played else 0

    @property
    def in_play(self) -> bool:
        return self.played is not None and self.played.in_play

    @property
    def frozen(self) -> bool:
        return self.played is not None and self.played.frozen_by is not None

    @property
    def gone(self) -> frozenset[str]:
        """The seats that have been left since the last bets were made."""
        last = next((hand.number for hand in self.recent if hand.bets), 0)
        return frozenset(seat for seat, one in self.table.departures.items() if one.hand >= last)

    @property
    def situation(self) -> object:
        """Once someone else changes this, the screen's last notice is out of date."""
        return progress_of(self.played), self.slips, self.table.calls, self.holder

    @property
    def on_felt(self) -> Hand | None:
        """The hand in play, or the one just settled for as long as nothing else has moved."""
        just_settled = self.played and self.played.outcome and self.table.can_unsettle
        return self.hand if self.in_play or just_settled else None

    def without_result(self) -> "DealerState":
        """To be shown as it was before the step that settled its hand."""
        assert self.played
        number, steps = self.played.number, self.played.steps[:-1]
        return self._replace(
            hand=self.played.but(steps=steps, outcome=None).state(),
            recent=tuple(one for one in self.recent if one.number != number),
            score=tuple(one for one in self.score if one[0] != number),
        )


def _heads(repository: Reader, table_id: str) -> tuple[int, ...]:
    heads = repository.heads()
    return tuple(heads.get(stream, 0) for stream in (table_id, CAGE, VENUE))


def dealing(repository: Reader, table_id: str, known: DealerState | None = None) -> DealerState:
    """A table's state for its dealer: `known` itself, if nothing has been written since."""
    heads = _heads(repository, table_id)
    if known and known.heads == heads:
        return known
    table, _, played, hand = queries.table_state(repository, table_id)
    recent = [
        FinishedHand.of(one, one.state(), table)
        for one in queries.last_hands(repository, table, RECENT_HANDS)
    ]
    people = queries.people(repository, list(table.players.values())) if table.players else {}
    return DealerState(
        table,
        played,
        hand,
        tuple(recent),
        {seat: people[player_id] for seat, player_id in table.players.items()},
        tuple(open_slips(repository, table_id)),
        repository.lease_holder(table_id),
        heads,
        known.score if known and known.heads[0] == heads[0] else read_score(repository, table),
    )


def after_entry(before: DealerState, result: CommandResult) -> DealerState | None:
    """The table without reading it again, unless another wrote too or an earlier hand changed."""
    first, last = result.recorded[0], result.recorded[-1]
    next_in_line = first.number == before.heads[0] + 1
    hands = [one for one in result.records if isinstance(one, PlayedHand)]
    played = min(hands, key=lambda one: one.number, default=None)
    if not played or played.number < before.table.hand_number or not next_in_line:
        return None
    table = next((one for one in result.records if isinstance(one, Table)), before.table)
    hand = played.state()
    recent = tuple(one for one in before.recent if one.number != played.number)
    if played.status in ("settled", "void"):
        recent = (FinishedHand.of(played, hand, table), *recent)[:RECENT_HANDS]
    heads = (last.number, *before.heads[1:])
    before = before._replace(score=score_after(before.score, played, result))
    return before._replace(table=table, played=played, hand=hand, recent=recent, heads=heads)


def latest_shift(repository: Reader, table_id: str) -> Shift:
    """The table's open shift, or else its last."""
    table = queries.the(repository, Table, table_id)
    return queries.the(repository, Shift, table_id, table.shift_id or table.last_shift_id or "")


def standing_payments(repository: Reader, table: Table) -> list[Payment]:
    """The open shift's buy-ins and tips that have not been reversed, newest first."""
    paid = repository.find(Payment, stream=table.id, tags=[f"shift:{table.shift_id}"])
    return sorted((one for one in paid if not one.reversed), key=lambda one: -one.number)
