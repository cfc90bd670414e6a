"""A fill or credit slip in three parts: for the table, the cage and the drop box."""

from dealer_console.floor.cage.slip_records import Slip, SlipStatus
from dealer_console.floor.core.ledger import largest_first
from dealer_console.floor.core.records import CAGE
from dealer_console.reports.cells import money
from dealer_console.reports.document import (
    Beside,
    Block,
    Document,
    Facts,
    Grid,
    Row,
    Signatures,
    Text,
    columns,
)
from dealer_console.reports.lists import total_row
from dealer_console.reports.parts import in_parts, paper_marks
from dealer_console.reports.source import Source
from dealer_console.service.queries import the
from dealer_console.text import local
from dealer_console.text.pieces import piece_name
from dealer_console.text.say import dotted, name_of, tr

_ALL = slice(None)


def slip_paper(source: Source, serial: int, *, preview: bool = False) -> Document:
    """A slip as it was last printed, or with `preview` as it will be next."""
    slip = the(source.repository, Slip, CAGE, str(serial))
    title = dotted(name_of("slip-kind", slip.kind), tr("Slip {serial}", serial=serial))
    marks = paper_marks(slip.prints, preview=preview, void=slip.status == "void")
    copies = [tr("Table's copy"), tr("Cage's copy"), tr("Drop box copy")]
    return in_parts(source, f"slip-{serial}", title, marks, copies, _part(source, slip))


def _part(source: Source, slip: Slip) -> list[Block]:
    key = [
        (name_of("slip-kind", slip.kind), tr("Slip {serial}", serial=slip.serial)),
        (tr("Table"), slip.table_name),
        (tr("Total"), local.money(slip.total)),
    ]
    facts = [
        (tr("Venue"), source.venue.name),
        (tr("Shift"), dotted(local.day(slip.day), slip.period)),
        (tr("Time"), source.moment(slip.signatures[0].at)),
        (tr("Status"), name_of("slip-status", slip.status)),
    ]
    rows = [
        Row([piece_name(one), local.number(slip.chips[one]), money(abs(one) * slip.chips[one])])
        for one in largest_first(slip.chips)
    ]
    rows.append(total_row(2, [money(slip.total)]))
    chips = Grid("", columns(figures=[tr("Chip"), tr("Chips"), tr("Amount")]), rows)

    def signed(status: SlipStatus, people: slice = _ALL) -> str:
        one = slip.signature(status)
        return dotted(source.names(one.signers[people]), source.clock(one.at)) if one else ""

    sent = slip.signature("sent")
    carried = len(sent.signers) > 1 if sent else source.venue.slips_need_runner
    signers = [
        (tr("Requested by"), signed("requested")),
        (tr("Sent by"), signed("sent", slice(1))),
        *([(tr("Runner"), signed("sent", slice(1, 2)))] if carried else []),
        (tr("Received by"), signed("received")),
    ]
    remarks = [
        dotted(name_of("slip-status", one.status), signed(one.status), one.reason)
        for one in slip.signatures
        if one.reason
    ]
    remarks += [tr("Entered from a paper slip.")] if slip.on_paper else []
    return [
        Facts(key, large=True),
        Beside([Facts(facts[:2]), Facts(facts[2:])], [chips]),
        *(Text(remark, "small") for remark in remarks),
        Signatures(signers),
    ]
