"""The dispute sheet: the claim, the cards, the timeline, the notes and the rulings."""

from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.disputes.records import Dispute, Exchange, Ruling
from dealer_console.reports import lists
from dealer_console.reports.cells import lines, money, span
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Facts,
    Grid,
    Row,
    Section,
    Signatures,
    Text,
    columns,
)
from dealer_console.reports.hand_sheet import hand_blocks, hand_facts, timeline_grid, who
from dealer_console.reports.source import Source
from dealer_console.service.cases import DisputeCase, case
from dealer_console.service.queries import people
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, say, tr


def dispute_paper(source: Source, table_id: str, dispute_id: str) -> Document:
    found = case(source.repository, table_id, dispute_id)
    dispute, line = found.dispute, found.line
    # Only those whom the dispute or its hand names: whoever sits there today is not its player.
    names = source.seated(line.played.players) if line else {}
    known = people(source.repository, [dispute.player_id]) if dispute.player_id else {}
    player = source.label(known[dispute.player_id]) if dispute.player_id else ""
    names |= {dispute.seat: player} if dispute.seat and player else {}
    claimant = who(found.table.game, dispute.seat, names) if dispute.seat else player
    facts: list[tuple[str, Cell | str]] = [
        (tr("Raised"), dotted(source.moment(dispute.at), source.name(dispute.raised_by))),
        (tr("Player"), claimant or local.UNKNOWN),
        (tr("Claimed"), money(dispute.claimed or None)),
        (tr("Status"), lists.dispute_status(dispute)),
    ]
    blocks: list[Block] = [Facts(facts)]
    if dispute.notice_to_regulator:
        blocks.append(Text(tr("Marked for notice to the regulator."), "warning"))
    if claim := lists.claim_text(dispute):
        blocks += [Text(tr("The claim"), "heading"), Text(claim)]
    if line:
        blocks += [
            hand_facts(source, line),
            *hand_blocks(source, line),
            timeline_grid(source, line),
        ]
    blocks.append(_notes(source, found))
    for ruling in dispute.rulings:
        blocks += _ruling(source, dispute, names, ruling)
    judges = () if dispute.open else dispute.rulings[-1].signers
    signers = [
        (tr("Supervisor"), source.names(judges)),
        (tr("Dealer"), source.names(line.played.dealers if line else ())),
        (tr("Player"), player),
    ]
    title = tr("Dispute {reference}", reference=dispute.reference)
    subtitle = dotted(
        found.table.name,
        name_of("game", found.table.game),
        tr("Hand {hand}", hand=dispute.hand) if line else "",
        span((dispute.day, dispute.day)),
    )
    marks = [tr("INTERIM")] if dispute.open else []
    blocks.append(Signatures(signers))
    section = Section(tr("Dispute sheet"), title, subtitle, blocks, marks, one_page=True)
    return source.document(f"dispute-{dispute.reference}", [section])


def _notes(source: Source, found: DisputeCase) -> Grid:
    rows = [
        Row(
            [source.moment(note.at, seconds=True), source.name(note.staff_id), note.camera],
            lines(say(note.what) if note.what else "", note.text),
        )
        for note in found.dispute.notes
    ]
    return Grid(tr("Notes"), columns(tr("Time"), tr("By"), tr("Camera")), rows)


def _ruling(source: Source, dispute: Dispute, names: dict[str, str], ruling: Ruling) -> list[Block]:
    verdict = ruling.verdict

    def row(exchange: Exchange) -> Row:
        rest = verdict.rest(exchange)
        due = verdict.due.get(exchange.party, 0)
        owed, written_off = (rest, 0) if exchange.owed else (0, rest)
        amounts = (due, exchange.now, exchange.earlier, owed, written_off)
        return Row(
            [
                who(source.tables[dispute.table_id].game, exchange.party, names),
                *map(local.signed, amounts),
            ]
        )

    facts = [
        (tr("Time"), source.moment(ruling.at, seconds=True)),
        (tr("Signed by"), source.names(ruling.signers)),
        (tr("Amount"), local.money(verdict.amount)),
        (tr("Adjustment"), local.money(source.adjustments.of_ruling(dispute, ruling))),
    ]
    figures = [tr("Due"), tr("Paid now"), tr("Paid earlier"), tr("Owed"), tr("Written off")]
    rows = [row(exchange) for exchange in verdict.exchanges if exchange.party != HOUSE]
    signs = tr("A plus goes to the player, and a minus comes from the player.") if rows else ""
    return [
        Text(tr("Ruling: {ruling}", ruling=name_of("ruling", verdict.kind)), "heading"),
        Facts(facts),
        Text(lines(ruling.reason, lists.ruling_effects(ruling))),
        Grid("", columns(tr("Player"), figures=figures), rows),
        Text(signs, "small"),
    ]
