"""Turning commands that cannot be booked into hands and payments for a supervisor to judge."""

from collections import defaultdict
from collections.abc import Sequence

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.events import Event, RecordedEvent
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.hands.doubts import CardsDoubted
from dealer_console.floor.hands.events import HandBegun, HandEvent, HandSettled
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.hands.shoe import Shuffled
from dealer_console.floor.offline.records import GivenCommand, HeldHand, HeldNote, HeldPlay
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.calls import Called
from dealer_console.floor.tables.dealers import DealerChanged
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.seats import Seated
from dealer_console.floor.tables.stacks import SeatingMoved


def itemised(copy: Repository, table: Table, commands: Sequence[GivenCommand]) -> list[HeldPlay]:
    """The commands as held items, read from the console's own `copy`. None is left out."""
    given = {one.id: one for one in commands}
    events = [recorded for recorded in copy.events(table.id) if recorded.command_id in given]
    by_hand: defaultdict[int, list[RecordedEvent]] = defaultdict(list)
    items, notes = [], []
    for recorded in events:
        event, command = recorded.event, given[recorded.command_id]
        if isinstance(event, HandEvent):
            by_hand[event.hand].append(recorded)
        elif isinstance(event, Paid):
            place = (recorded.at, recorded.actor, event.shift_id, (command,), recorded.transfers)
            items.append(HeldPlay(f"{command.id}:{recorded.number}", *place, paid=event))
        elif what := _described(copy, event):
            notes.append(HeldNote(recorded.at, what))
    for number, own in by_hand.items():
        played = copy.get(PlayedHand, table.id, str(number))
        assert played
        noted = _exceptions(copy, own)
        if item := _settled_hand(played, own, given):
            items.append(item.but(notes=noted))
        else:
            notes += noted
            ending = "held-note-void" if played.status == "void" else "held-note-unfinished"
            notes.append(HeldNote(own[-1].at, phrase(ending, hand=number)))
    taken = {command.id for item in items for command in item.commands}
    rest = tuple(one for one in commands if one.id not in taken)
    if rest or notes:
        first, in_order = (rest or commands)[0], tuple(sorted(notes, key=lambda note: note.at))
        key, dealer_id = f"{commands[0].id}:notes", first.actor.staff_id
        items.append(HeldPlay(key, first.at, dealer_id, table.shift_id, rest, notes=in_order))
    return sorted(items, key=lambda item: item.at)


def _settled_hand(
    played: PlayedHand, events: list[RecordedEvent], given: dict[str, GivenCommand]
) -> HeldPlay | None:
    settlements = [one for one in events if isinstance(one.event, HandSettled)]
    if played.outcome is None or not settlements:
        return None
    hand = HeldHand.copied_from(
        played,
        begun=not isinstance(events[0].event, HandBegun),
        seating=played.seating.save(),
    )
    last = settlements[-1]
    commands = tuple(given[key] for key in dict.fromkeys(one.command_id for one in events))
    place = (last.at, last.actor, played.shift_id, commands, last.transfers)
    return HeldPlay(f"{last.command_id}:{last.number}", *place, hand=hand)


def _exceptions(copy: Repository, events: list[RecordedEvent]) -> tuple[HeldNote, ...]:
    """A hand is booked as it ended, so a changed wager or the like must be told beside it."""
    found = (copy.get(Incident, one.stream, str(one.number)) for one in events)
    return tuple(HeldNote(one.at, one.what) for one in found if one and one.kind != "void")


def _described(copy: Repository, event: Event) -> Phrase | None:
    match event:
        case SeatingMoved(what=what) | CardsDoubted(what=what):
            return what
        case Seated(seat=seat, player_id=player_id):
            return phrase("held-note-seated" if player_id else "held-note-left", seat=seat)
        case DealerChanged(dealer_id=dealer_id) if dealer := copy.get(
            Staff, VENUE, dealer_id or ""
        ):
            return phrase("held-note-dealer", name=dealer.name)
        case DisputeRaised():
            return phrase("held-note-dispute")
        case Shuffled():
            return phrase("held-note-shoe")
        case Called():
            return phrase("held-note-call")
    return None
