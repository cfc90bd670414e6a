"""A hand's timeline: all that happened to it, with the table as it stood after each event."""

import heapq
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from dealer_console.engine.game import Hand, Seating
from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.engine.play import replay
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.disputes.records import Dispute, Ruling
from dealer_console.floor.hands import events as hand_events
from dealer_console.floor.hands.change_events import (
    GainSigned,
    HandChanged,
    HandRebased,
    WagerChanged,
)
from dealer_console.floor.hands.doubts import CardsDoubted, DoubtedHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Table
from dealer_console.service import queries
from dealer_console.service.pictures import HandPicture, pictures_of
from dealer_console.store.reader import Reader
from dealer_console.text.entries import change_in_words, entries_in_words

_AboutHand = hand_events.HandEvent | CardsDoubted

MomentKind = Literal[
    "begun",
    "entered",
    "taken-back",
    "changed",
    "marked",
    "settled",
    "unsettled",
    "frozen",
    "released",
    "voided",
    "ruled",
]


class Moment(NamedTuple):
    """One event of a hand's timeline.

    `hand` is the engine's state after it. An `undone` entry was taken back later. A `marked` one
    is on the exception list, and bears the supervisor's name if one signed.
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
    pictures: tuple[HandPicture, ...]


def timeline(repository: Reader, table_id: str, number: int) -> Timeline:
    """A hand's timeline.

    Reads only the events written while the hand was on the table, and its own afterwards.
    """
    played = queries.the(repository, PlayedHand, table_id, str(number))
    # A day's margin, in case the clock or the gaming day's start was put back since.
    since = (played.day - timedelta(days=1), date.max)
    disputes = repository.find(Dispute, stream=table_id, days=since, tags=[f"hand:{number}"])
    play = _play(played, _events(repository, played))
    rulings = [(ruling, dispute.reference) for dispute in disputes for ruling in dispute.rulings]
    ruled = [_ruled(played, play[0].hand, *one) for one in sorted(rulings, key=lambda r: r[0].at)]
    moments: list[Moment] = []
    for moment in heapq.merge(play, ruled, key=lambda moment: max(moment.at, played.began_at)):
        unchanged = moment.kind == "ruled" and moment.hand is play[0].hand
        moments.append(moment._replace(hand=moments[-1].hand) if unchanged else moment)
    table = queries.the(repository, Table, table_id)
    names = queries.names_of(repository, played.players)
    pictures = pictures_of(repository, table_id, number)
    return Timeline(table, played, tuple(moments), tuple(disputes), names, pictures)


def seating_with(played: PlayedHand, hand: Hand) -> Seating:
    """The stacks and the bank as the felt showed them beside this state of the hand."""
    try:
        return played.seating.after(hand, played.terms) if hand.settlement else played.seating
    except Refusal:
        return played.seating


def _events(repository: Reader, played: PlayedHand) -> Iterator[RecordedEvent]:
    table_id, ended = played.table_id, played.ended_event
    yield from repository.events(table_id, played.first_event, ended or None)
    doubted = repository.get(DoubtedHand, table_id, played.key)
    for number in doubted.events if doubted and ended else ():
        if number > ended:
            yield from repository.events(table_id, number, number)


def _play(played: PlayedHand, events: Iterator[RecordedEvent]) -> list[Moment]:
    moments: list[Moment] = []
    # The hand's opening and steps as they stood, and where each step is in `moments`.
    then, standing = played.but(steps=(), outcome=None), list[int]()
    for recorded in events:
        event, before = recorded.event, then
        if not isinstance(event, _AboutHand) or event.hand != played.number:
            continue
        match event:
            case hand_events.HandBegun():
                then = then.but(opening=event.opening)
            case hand_events.Entered():
                then = then.but(steps=(*then.steps, event.entries))
                standing.append(len(moments))
            case hand_events.TakenBack():
                kept = 0 if event.withdrawn else len(standing) - 1
                for step in standing[kept:]:
                    moments[step] = moments[step]._replace(undone=moments[step].kind == "entered")
                then, standing = then.but(steps=then.steps[:kept]), standing[:kept]
            case HandChanged() | HandRebased():
                if len(event.steps) != len(standing):
                    keyed_at = dict(zip(then.steps, standing, strict=True))
                    standing = [keyed_at.get(step, len(moments)) for step in event.steps]
                opening = event.opening if isinstance(event, HandRebased) else then.opening
                then = then.but(opening=opening, steps=event.steps)
        if told := _told(event, before, then):
            reason = event.reason if isinstance(event, hand_events.HandVoided) else ""
            signed = told[0] == "marked" and recorded.cosigner
            who = recorded.cosigner if signed else recorded.actor
            moments.append(Moment(told[0], recorded.at, who, told[1], then.state(), reason))
    return moments


def _told(
    event: _AboutHand, before: PlayedHand, after: PlayedHand
) -> tuple[MomentKind, Phrase] | None:
    """None is for an event that only keeps the books."""
    kind: MomentKind
    match event:
        case hand_events.Entered():
            code = "moment-camera" if event.camera else "cell-text"
            return "entered", phrase(
                code, text=entries_in_words(after.game, event.entries, after.terms)
            )
        case hand_events.TakenBack() if event.entries:
            entries = entries_in_words(after.game, event.entries, after.terms)
            return "taken-back", phrase("moment-taken-back", entries=entries)
        case hand_events.TakenBack():
            return "taken-back", phrase("moment-withdrawn")
        case HandChanged() | HandRebased() if before.entries != after.entries:
            change = change_in_words(after.game, before.entries, after.entries, after.terms)
            code = "moment-changed" if isinstance(event, HandChanged) else "moment-rebased"
            return "changed", phrase(code, change=change)
        case WagerChanged() | GainSigned() | CardsDoubted():
            return "marked", event.what
        case hand_events.HandBegun():
            kind = "begun"
        case hand_events.HandSettled():
            kind = "settled"
        case hand_events.Unsettled():
            kind = "unsettled"
        case hand_events.FreezeChanged():
            kind = "frozen" if event.dispute_id else "released"
        case hand_events.HandVoided():
            kind = "voided"
        case _:
            return None
    return kind, phrase(f"moment-{kind}")


def _ruled(played: PlayedHand, otherwise: Hand, ruling: Ruling, reference: str) -> Moment:
    verdict = ruling.verdict
    corrected = verdict.outcome
    hand = replay(played.game, played.rules, corrected.entries) if corrected else otherwise
    what = phrase("incident-ruled", reference=reference, ruling=phrase(f"ruling-{verdict.kind}"))
    return Moment("ruled", ruling.at, ruling.signers[0], what, hand, ruling.reason)
