"""Checking the journal, and everything that is derived from it."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import select

from dealer_console.engine.phrase import Phrase, Unreadable, phrase
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.slip_events import SlipWritten
from dealer_console.floor.cage.slip_records import chips_in_transit
from dealer_console.floor.core import ledger
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import RECOVERY
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.hands.events import HandSettled
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.staff import StaffAdded
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.records import Table
from dealer_console.service.findings import Findings
from dealer_console.service.pictures import PictureCheck
from dealer_console.service.progress import Progress
from dealer_console.service.verify_hands import engine_agrees, hand_booked, hand_faults
from dealer_console.store import chain, codec
from dealer_console.store.errors import StoreError
from dealer_console.store.reader import Reader
from dealer_console.store.rebuild import UNBOOKABLE, Difference, Rebuilt
from dealer_console.store.schema import CREDENTIAL, PLAYER_DETAIL


def read_hash(typed: str) -> str:
    """A hash, or its beginning, as it is copied from a printed report."""
    digits = re.sub(r"[\s-]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{16,64}", digits):
        raise Unreadable("verify-hash-form")
    return digits


class Verifier:
    """One pass over the journal, which rebuilds the summaries as it goes."""

    def __init__(self, repository: Reader, rebuilt: Rebuilt, progress: Progress) -> None:
        self.findings = Findings()
        self._books, self._rebuilt, self._progress = repository, rebuilt, progress
        self._total = sum(head for head in repository.heads().values() if isinstance(head, int))
        self._broken: set[str] = set()
        self._names: dict[str, str | Phrase] = {**chain.FIXED_STREAMS}
        self._staff: set[str | None] = {None}
        self._transit = self._slips = 0
        self._pictures = PictureCheck(repository)

    def check_journal(self, hashes: Iterable[str] = ()) -> None:
        """`hashes` are from printed reports, and each must be that of some event."""
        if damage := chain.file_damage(self._books):
            raise StoreError("fault-file", detail=damage)
        unseen = set(map(read_hash, hashes))
        for stream in _venue_first(chain.all_streams(self._books)):
            for own in self._check_stream(stream):
                unseen = {one for one in unseen if not own.startswith(one)}
        self._check_transfers()
        for missing in sorted(unseen):
            self.findings.fault(phrase("fault-hash", hash=missing))
        self._check_transit(self._rebuilt.repository)
        self._check_triggers()

    def check_since(self, earlier: Reader) -> None:
        """Check only what was added after an `earlier` copy that verified, and what that changed.

        The summaries must go on from that copy's, and the journal must hold all its events.
        """
        known = chain.heads_with_hashes(earlier)
        self._total -= sum(number for number, _ in known.values())
        self._staff.update(one.id for one in earlier.find(Staff))
        self._slips, self._transit = (
            (earlier.get(Cage, CAGE) or Cage()).slips,
            chips_in_transit(earlier),
        )
        for stream in _venue_first(self._books.heads()):
            after = known.get(stream, (0, ""))
            deque(self._check_stream(stream, after), maxlen=0)
            self._check_transfers(*chain.transfers_after(stream, after[0]))
        self._report(self._rebuilt.differences_in_these(self._books.connection))
        if not self.findings.faults:
            self._check_transit(self._books)
            self._check_pins(self._books)
            self.check_pictures(whole=False)
        self._check_triggers()

    def _check_stream(self, stream: str, after: tuple[int, str] = (0, "")) -> Iterator[str]:
        """Yields the hash of each event, up to the stream's first fault."""
        for row, transfers in chain.checked_rows(self._books, stream, self._break, after):
            self.findings.events += 1
            if self.findings.events % 500 == 0:
                self._progress(self.findings.events, self._total)
            if stream not in self._broken:
                yield row["hash"]
                self._replay(row, transfers)

    def _check_transfers(self, *within: object) -> None:
        chain.report_stray_transfers(self._books, self._break, *within)
        for stream, number in chain.renumbered_transfers(self._books, *within):
            if stream not in self._broken:
                self._break(stream, number, phrase("fault-changed"))

    def _check_triggers(self) -> None:
        if not chain.triggers_intact(self._books):
            self.findings.notice(phrase("notice-triggers"))

    def check_summaries(self) -> None:
        self._report(self._rebuilt.differences(self._books.connection))

    def _report(self, differences: Iterable[Difference]) -> None:
        """A broken stream's summaries are passed over: they would only repeat its fault."""
        for how, row in differences:
            if row["stream"] not in self._broken:
                what = phrase(f"fault-summary-{how}", kind=str(row["kind"]), key=str(row["key"]))
                self.findings.fault(phrase("fault-in", stream=self._name(row["stream"]), what=what))

    def check_people(self) -> None:
        """What is kept outside the journal belongs to the people in it, and none is missing."""
        if VENUE not in self._broken:
            self._check_pins(self._rebuilt.repository)
            self._check_details(self._rebuilt.repository)

    def check_pictures(self, *, whole: bool = True) -> None:
        """Each picture that has not expired is there, and has the hash that the journal gives."""
        for stream, what in self._pictures.faults(whole=whole):
            if stream not in self._broken:
                self.findings.fault(phrase("fault-in", stream=self._name(stream), what=what))

    def _check_pins(self, repository: Reader) -> None:
        fault, staff = self.findings.fault, repository.find(Staff)
        credentials = set(self._books.connection.scalars(select(CREDENTIAL.c.person)))
        usable = {person for person in credentials if self._books.credential(person)}
        if staff and RECOVERY not in usable:
            fault(phrase("fault-recovery-missing"))
        with_pins = {one.id: one.name for one in staff if one.has_pin}
        for person in with_pins.keys() - usable:
            fault(phrase("fault-pin-missing", name=with_pins[person]))
        for person in credentials - {RECOVERY, *with_pins}:
            fault(phrase("fault-pin-extra", person=str(person)))

    def _check_details(self, repository: Reader) -> None:
        fault = self.findings.fault
        rows = self._books.connection.execute(select(PLAYER_DETAIL))
        described = {row.player_id for row in rows if not any(isinstance(c, bytes) for c in row)}
        players = {one.id: one.number for one in repository.find(Player)}
        for player in players.keys() - described:
            fault(phrase("fault-details-missing", number=players[player]))
        for player in described - players.keys():
            fault(phrase("fault-details-extra", player=str(player)))

    def _name(self, stream: str) -> str | Phrase:
        if stream not in self._names:
            try:
                table = self._rebuilt.pending.get(Table, stream) or self._books.get(Table, stream)
            except StoreError:
                table = None
            self._names[stream] = table.name if table else str(stream)
        return self._names[stream]

    def _at(self, stream: str, number: int, what: Phrase) -> Phrase:
        return phrase("fault-at", stream=self._name(stream), number=str(number), what=what)

    def _break(self, stream: str, number: int, what: Phrase) -> None:
        self._broken.add(stream)
        self.findings.fault(self._at(stream, number, what))

    def _replay(self, row: codec.Row, transfers: list[Sequence[Any]]) -> None:
        try:
            recorded = codec.read_event(row, transfers)
            hand = hand_booked(self._rebuilt.pending, recorded)
            self._rebuilt.post(recorded)
        except UNBOOKABLE:
            self._break(row["stream"], row["number"], phrase("fault-unreadable"))
            return
        of_hand = hand_faults(self._rebuilt.pending, hand, recorded) if hand else ()
        for what in (*self._faults_of(recorded), *of_hand):
            self.findings.fault(self._at(recorded.stream, recorded.number, what))
        self._pictures.note(recorded)
        self.findings.hands += isinstance(recorded.event, HandSettled)
        if hand and not engine_agrees(hand, recorded):
            what = phrase("notice-engine", hand=hand.number)
            self.findings.notice(self._at(recorded.stream, recorded.number, what))

    def _faults_of(self, recorded: RecordedEvent) -> Iterator[Phrase]:
        event, transfers = recorded.event, recorded.transfers
        self._transit += sum(ledger.into(ledger.TRANSIT, one) for one in transfers)
        if left := sum(ledger.into(ledger.pot(recorded.stream), one) for one in transfers):
            yield phrase("fault-unbalanced", amount=left)
        if isinstance(event, SlipWritten):
            if event.slip.serial != self._slips + 1:
                yield phrase(
                    "fault-slip-serial", serial=event.slip.serial, expected=self._slips + 1
                )
            self._slips = event.slip.serial
        if isinstance(event, StaffAdded):
            self._staff.add(event.staff.id)
        player = getattr(event, "player_id", None)
        known = not player or self._rebuilt.pending.get(Player, VENUE, player)
        if VENUE not in self._broken and not (known and self._staff.issuperset(recorded.signers)):
            yield phrase("fault-person")

    def _check_transit(self, repository: Reader) -> None:
        """The one balance that spans streams, so it also shows when one has lost its end."""
        if not self._broken and (on_slips := chips_in_transit(repository)) != self._transit:
            self.findings.fault(phrase("fault-transit", ledger=self._transit, slips=on_slips))


def _venue_first(streams: Iterable[str]) -> list[str]:
    return sorted(streams, key=lambda stream: (stream != VENUE, str(stream)))
