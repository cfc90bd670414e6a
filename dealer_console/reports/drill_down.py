"""Drilling down from a figure. Each answer is a document whose own figures lead further down."""

from collections.abc import Callable, Sequence
from datetime import date

from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.leads import Explanation, explain
from dealer_console.floor.tables.shift_incidents import concerns
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports import cells, lists
from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.days import DAY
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
from dealer_console.reports.shift import shift_paper
from dealer_console.reports.shift_disputes import disputes_grid
from dealer_console.reports.shift_papers import gather
from dealer_console.reports.shift_sheet import why_hidden
from dealer_console.reports.shift_summary import summary
from dealer_console.reports.source import ReportOptions, Source
from dealer_console.service.queries import people, the
from dealer_console.text.say import dotted, say, tr, trc

_RECENT = 30


def drill_down(source: Source, link: Link) -> Document:
    if link.kind in ("day", "trend") and link.days:
        return REPORTS[link.kind].gather(source, ReportOptions(*link.days)).document()
    stream, key = link.keys[0]
    match link.kind:
        case "hand":
            return hand_paper(source, stream, int(key))
        case "dispute":
            return dispute_paper(source, stream, key)
        case "player" if link.days:
            return _player(source, key, link.days)
        case "cage":
            sections = [_cage(source, key) for _, key in link.keys]
            return source.document("cage", sections)
        case "event":
            return _shift_at(source, stream, int(key))
        case "shifts" if len(link.keys) == 1:
            return shift_paper(source, stream, key)
    shifts = [the(source.repository, Shift, *keys) for keys in source.each(link.keys)]
    days = min(shift.day for shift in shifts), max(shift.day for shift in shifts)
    if len(shifts) > 1:
        title, subtitle, blocks = tr("Shifts"), cells.span(days), summary(source, shifts)
    else:
        [shift] = shifts
        title, listing = _listings()[link.kind]
        subtitle = dotted(shift.table_name, cells.span(days), shift.period)
        hidden = source.concealed(shift)
        blocks = [Text(why_hidden(), "warning")] if hidden else listing(source, shift)
    section = Section(title, title, subtitle, blocks, cells.interim_marks(shifts))
    return source.document(cells.span_name(link.kind, days), [section])


def _player(source: Source, player_id: str, days: Days) -> Document:
    repository, person = source.repository, people(source.repository, [player_id])[player_id]
    ids = person.player.ids
    found = [
        h for one in ids for h in repository.find(PlayedHand, days=days, tags=[f"player:{one}"])
    ]
    hands, wagered, won = [], [], []
    for hand in sorted(found, key=lambda hand: hand.began_at):
        outcome, seats = hand.outcome, [seat for seat, one in hand.players.items() if one in ids]
        if outcome and any(seat in outcome.wagered or seat in outcome.net for seat in seats):
            hands.append(hand)
            wagered.append(sum(outcome.wagered.get(seat, 0) for seat in seats))
            won.append(sum(outcome.net.get(seat, 0) for seat in seats))
    cash = [payment for payment in repository.find(Payment, days=days) if payment.player_id in ids]
    played = lists.hands_grid(source, hands, {tr("Wagered"): wagered, tr("Player's win"): won})
    blocks = [lists.payments_grid(source, tr("Cash"), cash), played._replace(title=tr("Hands"))]
    section = Section(tr("Player"), source.label(person), cells.span(days), blocks)
    return source.document(cells.span_name(f"player-{person.player.number}", days), [section])


def _cage(source: Source, shift_id: str) -> Section:
    repository, shift = source.repository, the(source.repository, CageShift, CAGE, shift_id)
    days, until = (shift.day, shift.day), shift.closed_at or source.now
    near = shift.day - DAY, until.date() + DAY
    cash = repository.find(Payment, stream=CAGE, days=near, tags=_tag(shift_id))
    slips = [
        slip
        for slip in repository.find(Slip, days=near)
        if any(shift.opened_at <= signed.at <= until for signed in slip.signatures)
    ]
    blocks = [
        lists.payments_grid(source, tr("Cash"), cash),
        lists.slips_grid(source, tr("Slips"), slips),
    ]
    title = source.place(CAGE)
    marks = [] if shift.closed_at else [tr("INTERIM")]
    return Section(title, title, dotted(cells.span(days), shift.period), blocks, marks)


def _shift_at(source: Source, table_id: str, event: int) -> Document:
    """The shift that an exception concerns, or else the day on which it fell."""
    incident = the(source.repository, Incident, table_id, str(event))
    days = date.min, incident.day + DAY
    for shift in source.repository.find(
        Shift, stream=table_id, days=days, newest_first=True, limit=_RECENT
    ):
        if concerns(source.repository, incident, shift):
            return shift_paper(source, table_id, shift.id)
    return drill_down(source, Link("day", days=(incident.day, incident.day)))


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
    found = source.repository.find(
        PlayedHand, stream=shift.table_id, days=days, tags=_tag(shift.id)
    )
    ended = (hand for hand in found if hand.status in ("settled", "void"))
    hands = [hand for hand in ended if _before_close(shift, hand.first_event)]
    booked = [hand.booked for hand in hands]
    figures = {
        tr("Wagered"): [sum(one.wagered.values()) if one else 0 for one in booked],
        tr("Net of the hands"): [one.house_net if one else 0 for one in booked],
        tr("Rake"): [one.rake if one else 0 for one in booked],
    }
    return [lists.hands_grid(source, hands, figures)]


def _before_close(shift: Shift, event: int) -> bool:
    """Held play that was booked later is in the shift's addendum, and not in its figures."""
    return event <= (shift.last_event or event)


def _tag(shift_id: str) -> Sequence[str]:
    return [f"shift:{shift_id}"]


def _slips(source: Source, shift: Shift) -> list[Block]:
    [papers] = gather(source, [shift])
    return [lists.slips_grid(source, "", papers.slips)._replace(empty=tr("None."))]


def _payments(source: Source, shift: Shift) -> list[Block]:
    found = source.repository.find(Payment, stream=shift.table_id, tags=_tag(shift.id))
    counted = [payment for payment in found if _before_close(shift, payment.number)]
    return [lists.payments_grid(source, "", counted)]


def _disputes(source: Source, shift: Shift) -> list[Block]:
    [papers] = gather(source, [shift])
    return [disputes_grid(source, papers)._replace(title="", empty=tr("None."))]


def _leads(source: Source, shift: Shift) -> list[Block]:
    found = [
        explain(source.repository, shift, index) for index in range(len(shift.standing_counts))
    ]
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
    words = (
        tr("Time"),
        trc("one deal", "Hand"),
        tr("Player"),
        tr("Dealer"),
        tr("What may have happened"),
    )
    return Grid(title, columns(*words), rows, tr("Nothing in the record fits this amount."))
