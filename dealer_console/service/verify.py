"""Checking the journal, and everything that is derived from it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from dealer_console.engine.phrase import Phrase, Refusal, Unreadable, phrase
from dealer_console.engine.play import replay
from dealer_console.floor.cage.slip_events import SlipWritten
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core import ledger
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import RECOVERY
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.disputes.rulings import Ruled
from dealer_console.floor.hands.events import HandSettled
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.staff import StaffAdded
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.records import Table
from dealer_console.service.progress import Progress
from dealer_console.store import chain, codec
from dealer_console.store.errors import StoreError
from dealer_console.store.reader import Reader
from dealer_console.store.rebuild import Rebuilt
from dealer_console.store.schema import CREDENTIAL, PLAYER_DETAIL

_MOST_LISTED = 200


@dataclass
class Findings:
    """A fault means that the database cannot be trusted; a notice does not.

    Only the first few hundred of each are kept.
    """

    events: int = 0
    hands: int = 0
    fault_count: int = 0
    faults: list[Phrase] = field(default_factory=list)
    notices: list[Phrase] = field(default_factory=list)

    def fault(self, what: Phrase) -> None:
        self.fault_count += 1
        if len(self.faults) < _MOST_LISTED:
            self.faults.append(what)

    def notice(self, what: Phrase) -> None:
        if len(self.notices) < _MOST_LISTED:
            self.notices.append(what)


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
        self._names: dict[str, str | Phrase] = {
            VENUE: phrase("stream-venue"),
            CAGE: phrase("place-cage"),
        }
        self._staff: set[str | None] = {None}
        self._transit = self._slips = 0

    def check_journal(self, hashes: Iterable[str] = ()) -> None:
        """`hashes` are from printed reports, and each must be that of some event."""
        if damage := chain.file_damage(self._books):
            raise StoreError("fault-file", detail=damage)
        unseen = set(map(read_hash, hashes))
        for stream in sorted(chain.all_streams(self._books), key=lambda s: (s != VENUE, str(s))):
            for row, transfers in chain.checked_rows(self._books, stream, self._break):
                self.findings.events += 1
                if self.findings.events % 500 == 0:
                    self._progress(self.findings.events, self._total)
                if stream not in self._broken:
                    unseen = {one for one in unseen if not row["hash"].startswith(one)}
                    self._replay(row, transfers)
        chain.report_stray_transfers(self._books, self._break)
        for stream, number in chain.renumbered_transfers(self._books):
            if stream not in self._broken:
                self._break(stream, number, phrase("fault-changed"))
        for missing in sorted(unseen):
            self.findings.fault(phrase("fault-hash", hash=missing))
        if not self._broken:
            self._check_transit()
        if not chain.triggers_intact(self._books):
            self.findings.notice(phrase("notice-triggers"))

    def check_summaries(self) -> None:
        """A broken stream's summaries are passed over: they would only repeat its fault."""
        for how, row in self._rebuilt.differences(self._books.connection):
            if row["stream"] not in self._broken:
                what = phrase(f"fault-summary-{how}", kind=str(row["kind"]), key=str(row["key"]))
                self.findings.fault(phrase("fault-in", stream=self._name(row["stream"]), what=what))

    def check_people(self) -> None:
        """What is kept outside the journal belongs to the people in it, and none is missing."""
        if VENUE in self._broken:
            return
        repository, stored, fault = (
            self._rebuilt.repository,
            self._books.connection,
            self.findings.fault,
        )
        credentials, staff = (
            set(stored.scalars(select(CREDENTIAL.c.person))),
            repository.find(Staff),
        )
        usable = {person for person in credentials if self._books.credential(person)}
        if staff and RECOVERY not in usable:
            fault(phrase("fault-recovery-missing"))
        with_pins = {one.id: one.name for one in staff if one.has_pin}
        for person in with_pins.keys() - usable:
            fault(phrase("fault-pin-missing", name=with_pins[person]))
        for person in credentials - {RECOVERY, *with_pins}:
            fault(phrase("fault-pin-extra", person=str(person)))
        rows = stored.execute(select(PLAYER_DETAIL))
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
            self._rebuilt.post(recorded)
        except (StoreError, LookupError):
            self._break(row["stream"], row["number"], phrase("fault-unreadable"))
            return
        for what in self._faults_of(recorded):
            self.findings.fault(self._at(recorded.stream, recorded.number, what))
        self._settle_again(recorded)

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

    def _settle_again(self, recorded: RecordedEvent) -> None:
        draft, number = self._rebuilt.pending, None
        outcome: Outcome | None = None
        match recorded.event:
            case HandSettled() as settled:
                number, outcome = settled.hand, settled.outcome
                self.findings.hands += 1
            case Ruled() as ruled if dispute := draft.get(
                Dispute, recorded.stream, ruled.dispute_id
            ):
                number, outcome = dispute.hand, ruled.verdict.outcome
        hand = draft.get(PlayedHand, recorded.stream, str(number)) if outcome else None
        if hand and outcome and not _settles_so(hand, outcome):
            what = phrase("notice-engine", hand=hand.number)
            self.findings.notice(self._at(recorded.stream, recorded.number, what))

    def _check_transit(self) -> None:
        """The one balance that spans streams, so it also shows when one has lost its end."""
        slips = self._rebuilt.repository.find(Slip, live=True)
        on_slips = sum(slip.total for slip in slips if slip.in_transit)
        if on_slips != self._transit:
            self.findings.fault(phrase("fault-transit", ledger=self._transit, slips=on_slips))


def _settles_so(hand: PlayedHand, outcome: Outcome) -> bool:
    try:
        today = replay(hand.game, hand.rules, outcome.entries).settlement
    except Refusal:
        return False
    return today is not None and (today.net, today.flags) == (outcome.net, outcome.flags)
