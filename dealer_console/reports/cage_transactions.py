"""Every movement of the cage's cash and chips, and every payment at its counter."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from dealer_console.engine.money import plain
from dealer_console.floor.cage.slip_events import SlipSigned, SlipWritten
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.ledger import CAGE_CASH, CAGE_CHIPS, Purpose, into
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import PaymentReversed
from dealer_console.floor.tables.shift_events import FloatIssued
from dealer_console.reports.cells import money
from dealer_console.reports.document import Grid, Row, columns
from dealer_console.reports.figures import instant
from dealer_console.reports.lists import tender_text, total_row
from dealer_console.reports.source import Json, Source
from dealer_console.service.queries import Person, people_in
from dealer_console.text.say import dotted, name_of, tr


class Transaction(NamedTuple):
    """One event at the cage. `cash`, `chips` and `other` tenders are what entered, or left."""

    event: int
    at: datetime
    purpose: Purpose
    cash: int
    chips: int
    other: int
    signers: tuple[str, ...]
    reference: str
    payment: Payment | None
    person: Person | None
    reversal: bool

    def json(self, source: Source) -> Json:
        return {
            "event": self.event,
            "at": instant(self.at),
            "kind": self.purpose.value,
            "reversal": self.reversal,
            "player": self.person.label if self.person else None,
            "tender": self.payment.tender if self.payment else None,
            "reference": self.reference,
            **{name: plain(getattr(self, name)) for name in ("cash", "chips", "other")},
            "signers": [source.name(one) for one in self.signers],
        }


def transactions(source: Source, after: int, last: int | None) -> list[Transaction]:
    """Those of some of the cage's events. What a count found is no transaction."""
    events = list(source.repository.events(CAGE, after + 1, last))
    paid = source.repository.get_each(Payment, CAGE, [_payment_key(one) for one in events])
    named = people_in(source.repository, paid.values())
    found = []
    for recorded in events:
        payment = paid.get(_payment_key(recorded))
        moves = [one for one in recorded.transfers if one.purpose != Purpose.VARIANCE]
        cash, chips = (sum(into(held, one) for one in moves) for held in (CAGE_CASH, CAGE_CHIPS))
        if payment or cash or chips:
            reversal = isinstance(recorded.event, PaymentReversed)
            found.append(
                Transaction(
                    recorded.number,
                    recorded.at,
                    moves[0].purpose,
                    cash,
                    chips,
                    _other(payment) * (-1 if reversal else 1),
                    recorded.signers,
                    payment.reference if payment else _reference(source, recorded),
                    payment,
                    named.get(payment.player_id or "") if payment else None,
                    reversal,
                )
            )
    return found


def _payment_key(recorded: RecordedEvent) -> str:
    event = recorded.event
    return str(event.payment if isinstance(event, PaymentReversed) else recorded.number)


def _other(payment: Payment | None) -> int:
    if payment is None or payment.tender == "cash":
        return 0
    return payment.amount if payment.way == "in" else -payment.amount


def _reference(source: Source, recorded: RecordedEvent) -> str:
    match recorded.event:
        case SlipSigned(serial=serial):
            return str(serial)
        case SlipWritten(slip=slip):
            return str(slip.serial)
        case FloatIssued(table_id=table_id):
            return source.place(table_id)
    return ""


def _described(one: Transaction) -> str:
    if one.payment:
        kind = name_of("payment", one.payment.kind)
        return dotted(kind, tender_text(one.payment), tr("Reversed") if one.reversal else "")
    if one.purpose in (Purpose.FILL, Purpose.CREDIT):
        return f"{name_of('slip-kind', one.purpose)} {one.reference}"
    if one.purpose == Purpose.ISSUE:
        return dotted(tr("Opener"), one.reference) if one.reference else tr("Vault")
    return name_of("purpose", one.purpose)


def transactions_grid(
    source: Source, title: str, found: Sequence[Transaction], *, total: bool
) -> Grid:
    rows = [
        Row(
            [
                source.clock(one.at),
                _described(one),
                source.label(one.person) if one.person else "",
                source.names(one.signers),
                *(money(cents) if cents else "" for cents in (one.cash, one.chips, one.other)),
            ]
        )
        for one in found
    ]
    if rows and total:
        sums = (sum(getattr(one, name) for one in found) for name in ("cash", "chips", "other"))
        rows.append(total_row(4, [*map(money, sums)]))
    words = (tr("Time"), tr("Kind"), tr("Player"), tr("Signed by"))
    return Grid(
        title, columns(*words, figures=[tr("Cash"), tr("Chips"), tr("Other tenders")]), rows
    )
