"""The papers that a player is handed: a marker to sign, and a receipt."""

from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.records import Marker
from dealer_console.floor.people.player_records import Payment
from dealer_console.reports.cells import money
from dealer_console.reports.document import Block, Document, Facts, Signatures, Text
from dealer_console.reports.parts import in_parts, paper_marks
from dealer_console.reports.source import Source
from dealer_console.service.queries import people, the
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr


def _player(source: Source, player_id: str | None) -> str:
    if player_id is None:
        return tr("No named player")
    person = people(source.repository, [player_id])[player_id]
    return dotted(*dict.fromkeys([source.label(person), person.numbered]))


def _copies() -> list[str]:
    return [tr("House's copy"), tr("Player's copy")]


def marker_paper(source: Source, serial: int, *, preview: bool = False) -> Document:
    """A marker as it was last printed, or with `preview` as it will be next."""
    marker = the(source.repository, Marker, CAGE, str(serial))
    title, player = tr("Marker {serial}", serial=serial), _player(source, marker.player_id)
    marks = paper_marks(marker.prints, preview=preview, void=marker.void)
    promise = tr(
        "I have received {amount:money} {currency} in chips on credit from {venue}, "
        "and will repay that amount.",
        amount=marker.amount,
        currency=source.venue.currency,
        venue=source.venue.name,
    )
    facts = [
        (tr("Player"), player),
        (tr("Place"), source.place(marker.place)),
        (tr("Time"), source.moment(marker.at)),
        (tr("Owed"), local.money(marker.owed)),
    ]
    issuer, supervisor = map(source.name, marker.signers)
    part: list[Block] = [
        Facts([(tr("Marker"), str(serial)), (tr("Amount"), money(marker.amount))], large=True),
        Facts(facts),
        Text(promise),
        Signatures([(tr("Player"), ""), (tr("Issued by"), issuer), (tr("Supervisor"), supervisor)]),
    ]
    return in_parts(source, f"marker-{serial}", title, marks, _copies(), part)


def receipt_paper(source: Source, number: int) -> Document:
    payment = the(source.repository, Payment, CAGE, str(number))
    key = [
        (name_of("payment", payment.kind), local.money(payment.amount)),
        (tr("Tender"), name_of("tender", payment.tender)),
        (tr("Receipt"), str(number)),
    ]
    facts = [
        (tr("Venue"), source.venue.name),
        (tr("Player"), _player(source, payment.player_id)),
        (tr("Time"), source.moment(payment.at)),
        (tr("Reference"), payment.reference or local.UNKNOWN),
    ]
    signatures = Signatures([(tr("Player"), ""), (tr("Cashier"), source.name(payment.staff_id))])
    marks = [tr("VOID")] if payment.reversed else []
    part: list[Block] = [Facts(key, large=True), Facts(facts), signatures]
    return in_parts(source, f"receipt-{number}", tr("Receipt"), marks, _copies(), part)
