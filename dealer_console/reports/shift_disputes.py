"""A shift's disputes, and the rulings on them that came after its close."""

from dealer_console.floor.disputes.records import Dispute
from dealer_console.reports import lists
from dealer_console.reports.cells import lines, money
from dealer_console.reports.document import Cell, Grid, Row, columns
from dealer_console.reports.shift_papers import ShiftPapers
from dealer_console.reports.source import Source
from dealer_console.text.say import name_of, tr, trc


def disputes_grid(source: Source, papers: ShiftPapers) -> Grid:
    rows = [_dispute_row(source, papers, dispute) for dispute in papers.disputes]
    words = (tr("Dispute"), trc("one deal", "Hand"), tr("Ruling"), tr("Signed by"))
    return Grid(tr("Disputes"), columns(*words, figures=[tr("Amount"), tr("Adjustment")]), rows)


def _dispute_row(source: Source, papers: ShiftPapers, dispute: Dispute) -> Row:
    rulings, link = papers.rulings(dispute), lists.dispute_link(dispute)
    state = [name_of("ruling", ruling.verdict.kind) for ruling in rulings]
    if any(later is dispute for later, _ in papers.addenda):
        state.append(tr("Addendum"))
    earlier = dispute.shift_id != papers.shift.id
    return Row(
        [
            Cell(dispute.reference, link),
            lists.hand_cell(dispute),
            " → ".join([*state, *([tr("Awaiting a ruling")] if dispute.open else [])]),
            source.names(one for ruling in rulings for one in ruling.signers),
            money(rulings[-1].verdict.amount if rulings else dispute.claimed, link),
            money(sum(ruling.verdict.adjustment for ruling in rulings), link),
        ],
        lines(
            tr("Raised outside this shift.") if earlier else "",
            lists.claim_text(dispute),
            *(lines(ruling.reason, lists.ruling_effects(ruling)) for ruling in rulings),
        ),
    )


def rulings_addendum(source: Source, papers: ShiftPapers) -> Grid:
    rows = [
        Row(
            [
                Cell(dispute.reference, lists.dispute_link(dispute)),
                source.moment(ruling.at),
                name_of("ruling", ruling.verdict.kind),
                source.names(ruling.signers),
                money(ruling.verdict.amount, lists.dispute_link(dispute)),
                money(source.adjustments.of_ruling(dispute, ruling), lists.dispute_link(dispute)),
            ],
            lines(ruling.reason, lists.ruling_effects(ruling)),
        )
        for dispute, ruling in papers.addenda
    ]
    words = (tr("Dispute"), tr("Time"), tr("Ruling"), tr("Signed by"))
    title = tr("Addendum: rulings after the close, which leave the figures above as they were")
    return Grid(title, columns(*words, figures=[tr("Amount"), tr("Adjustment")]), rows)
