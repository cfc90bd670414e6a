"""What lies behind a figure. Each answer is a document whose own figures lead further down."""

from collections.abc import Callable, Sequence

from dealer_console.floor.leads import Explanation, explain
from dealer_console.floor.records.hand import PlayedHand
from dealer_console.floor.records.player import Payment
from dealer_console.floor.records.shift import Shift
from dealer_console.reports import cells, lists
from dealer_console.reports.cells import dotted
from dealer_console.reports.dispute_sheet import dispute_paper
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Grid,
    Link,
    Row,
    Section,
    Text,
    columns,
)
from dealer_console.reports.hand_sheet import hand_paper, who
from dealer_console.reports.shift import shift_paper, summary
from dealer_console.reports.shift_papers import gather
from dealer_console.reports.shift_sheet import being_counted, disputes_grid
from dealer_console.reports.source import Source
from dealer_console.service.queries import the
from dealer_console.text.say import say, tr


def follow(source: Source, link: Link) -> Document:
    stream, key = link.keys[0]
    match link.kind:
        case "hand":
            return hand_paper(source, stream, int(key))
        case "dispute":
            return dispute_paper(source, stream, key)
        case "shifts" if len(link.keys) == 1:
            return shift_paper(source, stream, key)
    shifts = [the(source.books, Shift, *keys) for keys in source.each(link.keys)]
    days = min(shift.day for shift in shifts), max(shift.day for shift in shifts)
    if len(shifts) > 1:
        title, subtitle, blocks = tr("Shifts"), cells.span(days), summary(source, shifts)
    else:
        [shift] = shifts
        title, listing = _listings()[link.kind]
        subtitle = dotted(shift.table_name, cells.span(days), shift.period)
        hidden = source.concealed(shift)
        blocks = [Text(being_counted(), "warning")] if hidden else listing(source, shift)
    section = Section(title, title, subtitle, blocks, cells.interim_marks(shifts))
    return source.document(cells.span_name(link.kind, days), [section])


def _listings() -> dict[str, tuple[str, Callable[[Source, Shift], list[Block]]]]:
    return {
        "hands": (tr("Hands"), _hands),
        "slips": (tr("Slips"), _slips),
        "payments": (tr("Buy-ins and tips"), _payments),
        "disputes": (tr("Disputes"), _disputes),
        "leads": (tr("Explain the variance"), _leads),
    }


def _hands(source: Source, shift: Shift) -> list[Block]:
    """As the shift counts them, whatever was ruled after its close."""
    last = source.venue.gaming_day(shift.closed_at or source.now)
    days = min(shift.day, last), max(shift.day, last)
    found = source.books.find(PlayedHand, stream=shift.table_id, days=days, tags=_tag(shift.id))
    hands = [hand for hand in found if hand.status in ("settled", "void")]
    booked = [hand.booked for hand in hands]
    figures = {
        tr("Wagered"): [sum(one.wagered.values()) if one else 0 for one in booked],
        tr("Net of the hands"): [one.house_net if one else 0 for one in booked],
        tr("Rake"): [one.rake if one else 0 for one in booked],
    }
    return [lists.hands_grid(source, hands, figures)]


def _tag(shift_id: str) -> Sequence[str]:
    return [f"shift:{shift_id}"]


def _slips(source: Source, shift: Shift) -> list[Block]:
    [papers] = gather(source, [shift])
    return [lists.slips_grid(source, "", papers.slips, tables=False)._replace(empty=tr("None."))]


def _payments(source: Source, shift: Shift) -> list[Block]:
    found = source.books.find(Payment, stream=shift.table_id, tags=_tag(shift.id))
    return [lists.payments_grid(source, "", found)]


def _disputes(source: Source, shift: Shift) -> list[Block]:
    [papers] = gather(source, [shift])
    return [disputes_grid(source, papers)._replace(title="", empty=tr("None."))]


def _leads(source: Source, shift: Shift) -> list[Block]:
    found = [explain(source.books, shift, index) for index in range(len(shift.standing_counts))]
    grids = [_leads_grid(source, shift, one) for one in found if one and one.variance]
    return [Text(tr("These are leads, not findings."), "warning"), *grids]


def _leads_grid(source: Source, shift: Shift, found: Explanation) -> Grid:
    rows = []
    for lead in found.leads:
        link = Link("hand", ((shift.table_id, str(lead.hand)),)) if lead.hand else None
        seat = who(shift.game, lead.party, {}) if lead.party else ""
        when, dealer = source.clock(lead.at, seconds=True), source.name(lead.dealer_id)
        rows.append(Row([when, Cell(str(lead.hand or ""), link), seat, dealer, say(lead.what)]))
    title = tr(
        "{variance:signed} between {since} and {until}",
        variance=found.variance,
        since=source.clock(found.since.at),
        until=source.clock(found.until.at),
    )
    words = (tr("Time"), tr("Hand"), tr("Player"), tr("Dealer"), tr("What may have happened"))
    return Grid(title, columns(*words), rows, tr("Nothing in the record fits this amount."))
