"""One table's shift in detail."""

from dealer_console.engine.game import GameSheet
from dealer_console.engine.games import game_named
from dealer_console.floor.tables.shift_records import Count, Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import cells, lists
from dealer_console.reports.cells import count, lines, money, shifts_link
from dealer_console.reports.document import (
    Block,
    Column,
    Facts,
    Grid,
    Row,
    Section,
    Signatures,
    Text,
    columns,
)
from dealer_console.reports.float_chart import float_chart
from dealer_console.reports.held_play import held_warnings, late_grid
from dealer_console.reports.shift_disputes import disputes_grid, rulings_addendum
from dealer_console.reports.shift_papers import ShiftPapers
from dealer_console.reports.shift_sums import arithmetic, win_label
from dealer_console.reports.source import Source
from dealer_console.service.counted import by_the_hour
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, say, tr, trc


def shift_sheet(source: Source, papers: ShiftPapers) -> Section:
    shift = papers.shift
    times = [
        (tr("Opened"), source.moment(shift.opened_at)),
        (trc("closed at", "Closed"), source.moment(shift.closed_at)),
        (tr("Hours"), local.duration(shift.elapsed(source.now))),
        (tr("Dealers"), source.names(shift.dealers)),
    ]
    blocks: list[Block] = [Facts(times)]
    if source.concealed(shift):
        blocks += [Text(why_hidden(), "warning"), _dealers(source, shift)]
    else:
        blocks += [*_figures(source, papers), *_records(source, papers), *_seal(source, papers)]
    title = dotted(shift.table_name, name_of("game", shift.game))
    level = "" if shift.recording == "bets" else name_of("recording", shift.recording)
    subtitle = dotted(cells.span((shift.day, shift.day)), shift.period, level)
    return Section(tr("Shift report"), title, subtitle, blocks, cells.interim_marks([shift]))


def why_hidden() -> str:
    return tr("Figures are hidden while the tray is counted, and from whoever deals the shift.")


def _figures(source: Source, papers: ShiftPapers) -> list[Block]:
    shift, hands = papers.shift, shifts_link([papers.shift], "hands")
    leads = shifts_link([shift], "leads") if shift.variance else None
    drop = money(shift.drop_so_far, shifts_link([shift], "payments"), shift.provisional)
    key = [
        (win_label(shift), money(shift.win_so_far, hands, shift.provisional)),
        (tr("Drop"), drop),
        (tr("Hold"), cells.hold(Totals.of([shift]), hands)),
        (tr("Variance"), money(shift.variance, leads)),
        (tr("Hands"), cells.hands([shift], hands)),
    ]
    warnings = [
        tr("Interim report: this shift is still open.") if shift.closed_at is None else "",
        tr("The variance includes unrecorded play.") if shift.outages else "",
        tr("Rulings came after the close: see the addendum.") if papers.addenda else "",
    ]
    return [
        Facts(key, large=True),
        *cells.provisional_note(shift.provisional),
        *cells.recording_note([shift]),
        *(Text(warning, "warning") for warning in warnings if warning),
        *held_warnings([shift], {shift.id: papers.held}),
        *arithmetic(shift),
        float_chart(source, shift) if shift.recording == "bets" else _estimates(source, shift),
    ]


def _records(source: Source, papers: ShiftPapers) -> list[Block]:
    shift = papers.shift
    outages = [Row([source.moment(g.began), source.moment(g.ended)], g.note) for g in shift.outages]
    return [
        _dealers(source, shift),
        _counts(source, shift),
        _boxes(source, shift),
        _tenders(shift),
        lists.slips_grid(source, tr("Slips"), papers.slips),
        *map(_game_sheet, game_named(shift.game).seating(shift.saved_seating).sheets()),
        disputes_grid(source, papers),
        Grid(tr("Unrecorded play"), columns(*_from_and_to()), outages),
        lists.incidents_grid(source, tr("Exceptions"), papers.incidents, places=False),
        rulings_addendum(source, papers),
        late_grid(source, shift, papers.held),
    ]


def _from_and_to() -> tuple[str, str]:
    return trc("a time of day", "From"), trc("a time of day", "To")


def _estimates(source: Source, shift: Shift) -> Grid:
    rows = [
        Row(
            [
                source.clock(one.at),
                local.roughly(one.tray),
                *(local.roughly(cents, signed=True) for cents in (won, one.win)),
            ]
        )
        for one, won in by_the_hour(shift)
        if not (one.counted and shift.closed_at and one.at == shift.counts[-1].at)
    ]
    figures = [tr("Float"), tr("Since the last"), tr("Estimated win")]
    return Grid(tr("Estimates"), columns(tr("Time"), figures=figures), rows)


def _dealers(source: Source, shift: Shift) -> Grid:
    rows = [
        Row(
            [
                source.name(stint.dealer_id),
                source.clock(stint.began),
                source.clock(stint.ended),
                local.duration(stint.elapsed(source.now)),
                count(stint.hands if shift.has_hands else None, shifts_link([shift], "hands")),
                count(stint.take_backs if shift.has_hands else None),
            ]
        )
        for stint in shift.stints
    ]
    figures = [tr("Hours"), tr("Hands"), tr("Take-backs")]
    return Grid(tr("Dealers"), columns(tr("Dealer"), *_from_and_to(), figures=figures), rows)


def _counts(source: Source, shift: Shift) -> Grid:
    standing = shift.standing_counts

    levels = {one.recording for one in shift.counts}

    def row(one: Count) -> Row:
        stands = any(one is other for other in standing)
        level = name_of("recording", one.recording)
        note = lines(
            "" if one.play is None else tr("Play, by the counts") + f": {local.signed(one.play)}",
            tr("From now on: {level}", level=level) if len(levels) > 1 else "",
            "" if one.blind else tr("Recount, not blind"),
            "" if stands else tr("Replaced by a recount."),
            tr("The variance includes unrecorded play.") if one.unrecorded_play else "",
            shift.closing_reason if one is shift.counts[-1] else "",
        )
        words = [source.clock(one.at), name_of("count", one.purpose), source.names(one.signers)]
        leads = (
            shifts_link([shift], "leads") if one.difference and one.purpose != "opener" else None
        )
        difference = money(one.difference if one.play is None else None, leads)
        return Row([*words, money(one.total), difference], note)

    words = (tr("Time"), tr("Count"), tr("Signed by"))
    headings = columns(*words, figures=[tr("Counted"), tr("Difference")])
    return Grid(tr("Counts"), headings, [*map(row, shift.counts)])


def _boxes(source: Source, shift: Shift) -> Grid:
    rows = [
        Row(
            [
                source.moment(one.at),
                source.names(one.signers),
                *map(money, (one.drop, one.rake_box, one.tip_box)),
            ],
            lines(
                "" if one is shift.box_counts[-1] else tr("Replaced by a recount."),
                lists.chips_text(one.notes),
                one.reason,
            ),
        )
        for one in shift.box_counts
    ]
    figures = [tr("Drop"), tr("Rake box"), tr("Tip box")]
    return Grid(tr("Count room"), columns(tr("Time"), tr("Signed by"), figures=figures), rows)


def _tenders(shift: Shift) -> Grid:
    """Left out if all was cash."""
    recorded, found = shift.buy_ins_by_tender, shift.drop_by_tender or {}
    used = [tender for tender, cents in recorded.items() if cents or found.get(tender)]
    rows = [
        Row([name_of("tender", one), money(recorded[one]), money(found.get(one))]) for one in used
    ]
    rows.append(lists.total_row(1, [money(shift.buy_ins), money(shift.drop)]))
    headings = columns(tr("Tender"), figures=[tr("Buy-ins"), tr("Drop")])
    return Grid(tr("By tender"), headings, rows if set(used) - {"cash"} else [])


def _game_sheet(sheet: GameSheet) -> Grid:
    headings = [
        Column(say(heading), sheet.holds_figures(index))
        for index, heading in enumerate(sheet.headings)
    ]
    return Grid(say(sheet.title), headings, [Row([*map(say, row)]) for row in sheet.rows])


def _seal(source: Source, papers: ShiftPapers) -> list[Block]:
    shift = papers.shift
    if papers.closer_hash is None:
        return []
    closers = shift.counts[-1].signers
    dealers = [one for one in closers if one in shift.dealers][:1] or closers[:1]
    signers = [
        (name_of("role", "dealer"), source.names(dealers)),
        (tr("Supervisor"), source.names(one for one in closers if one not in dealers)),
        (name_of("role", "manager"), ""),
    ]
    place = tr("Stream {stream}, event {event}", stream=shift.table_id, event=shift.last_event)
    return [
        Text(tr("The closer in the journal"), "heading"),
        Text(lines(place, papers.closer_hash), "code"),
        Signatures(signers),
    ]
