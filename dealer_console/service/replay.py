"""A hand's timeline: all that happened to it, with the table as it stood after each event."""

import heapq
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from dealer_console.engine.entries import Option
from dealer_console.engine.game import Hand, Seating
from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.engine.play import enter, replay
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.disputes.records import Dispute, Ruling
from dealer_console.floor.disputes.ruling_plan import what_if
from dealer_console.floor.hands import events as hand_events
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Table
from dealer_console.service import queries
from dealer_console.store.reader import Reader
from dealer_console.text.entries import entry_in_words

MomentKind = Literal[
    "begun",
    "entered",
    "taken-back",
    "settled",
    "unsettled",
    "frozen",
    "released",
    "voided",
    "ruled",
]


class Moment(NamedTuple):
    """One event of a hand's timeline.

    `hand` is the engine's state after it. An `undone` entry was taken back later.
    """

    kind: MomentKind
    at: datetime
    staff_id: str | None
    what: Phrase
    hand: Hand
    reason: str = ""
    undone: bool = False


class Timeline(NamedTuple):
    """All that happened to a hand, in order.

    `names` gives each party's player, where one was known.
    """

    table: Table
    played: PlayedHand
    moments: tuple[Moment, ...]
    disputes: tuple[Dispute, ...]
    names: dict[str, str]


def timeline(repository: Reader, table_id: str, number: int) -> Timeline:
    """Reads only the events written while the hand was on the table, and its own disputes."""
    played = queries.the(repository, PlayedHand, table_id, str(number))
    # A day's margin, in case the clock or the gaming day's start was put back since.
    since = (played.day - timedelta(days=1), date.max)
    disputes = repository.find(Dispute, stream=table_id, days=since, tags=[f"hand:{number}"])
    play = _play(
        played, repository.events(table_id, played.first_event, played.ended_event or None)
    )
    rulings = [(ruling, dispute.reference) for dispute in disputes for ruling in dispute.rulings]
    ruled = [_ruled(played, play[0].hand, *one) for one in sorted(rulings, key=lambda r: r[0].at)]
    moments: list[Moment] = []
    for moment in heapq.merge(play, ruled, key=lambda moment: max(moment.at, played.began_at)):
        unchanged = moment.kind == "ruled" and moment.hand is play[0].hand
        moments.append(moment._replace(hand=moments[-1].hand) if unchanged else moment)
    table = queries.the(repository, Table, table_id)
    return Timeline(
        table, played, tuple(moments), tuple(disputes), queries.names_of(repository, played.players)
    )


def options_after(played: PlayedHand, entries: Sequence[str]) -> tuple[Option, ...]:
    """What could follow these entries under the hand's rules; nothing if one is refused."""
    try:
        return what_if(played, tuple(entries)).options()
    except Refusal:
        return ()


def _in_words(game: str, entries: tuple[str, ...], hand: Hand) -> str:
    return "; ".join(entry_in_words(game, entry, hand.cards) for entry in entries)


def entry_lines(played: PlayedHand) -> list[str]:
    """The entries as they stand after any correction, ready to be edited."""
    cards = {str(card).lower(): str(card) for card in played.state().cards}
    entries = played.outcome.entries if played.outcome else played.entries
    return [" ".join(cards.get(word, word) for word in entry.split()) for entry in entries]


def seating_with(played: PlayedHand, hand: Hand) -> Seating:
    """The stacks and the bank as the felt showed them beside this state of the hand."""
    try:
        return played.seating.after(hand, played.terms) if hand.settlement else played.seating
    except Refusal:
        return played.seating


def _play(played: PlayedHand, events: Iterator[RecordedEvent]) -> list[Moment]:
    moments: list[Moment] = []
    standing: list[int] = []  # Where the steps that have not been taken back are in `moments`.
    hand = replay(played.game, played.rules, played.opening)
    for recorded in events:
        event = recorded.event
        if not isinstance(event, hand_events.HandEvent) or event.hand != played.number:
            continue
        before = hand
        if isinstance(event, hand_events.Entered):
            for entry in event.entries:
                hand = enter(hand, entry.split())
            standing.append(len(moments))
        elif isinstance(event, hand_events.TakenBack) and standing:
            step = standing.pop()
            moments[step] = moments[step]._replace(undone=True)
            hand = moments[standing[-1] if standing else 0].hand
        kind, what = _told(played.game, event, before, hand)
        reason = event.reason if isinstance(event, hand_events.HandVoided) else ""
        moments.append(Moment(kind, recorded.at, recorded.actor, what, hand, reason))
    return moments


def _told(
    game: str, event: hand_events.HandEvent, before: Hand, after: Hand
) -> tuple[MomentKind, Phrase]:
    kind: MomentKind
    match event:
        case hand_events.Entered():
            return "entered", phrase("cell-text", text=_in_words(game, event.entries, after))
        case hand_events.TakenBack() if event.entries:
            entries = _in_words(game, event.entries, before)
            return "taken-back", phrase("moment-taken-back", entries=entries)
        case hand_events.TakenBack():
            return "taken-back", phrase("moment-withdrawn")
        case hand_events.HandBegun():
            kind = "begun"
        case hand_events.HandSettled():
            kind = "settled"
        case hand_events.Unsettled():
            kind = "unsettled"
        case hand_events.FreezeChanged():
            kind = "frozen" if event.dispute_id else "released"
        case _:
            kind = "voided"
    return kind, phrase(f"moment-{kind}")


def _ruled(played: PlayedHand, otherwise: Hand, ruling: Ruling, reference: str) -> Moment:
    verdict = ruling.verdict
    corrected = verdict.outcome
    hand = replay(played.game, played.rules, corrected.entries) if corrected else otherwise
    what = phrase("incident-ruled", reference=reference, ruling=phrase(f"ruling-{verdict.kind}"))
    return Moment("ruled", ruling.at, ruling.signers[0], what, hand, ruling.reason)
